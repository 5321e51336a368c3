"""What a batter does at the plate, whatever the inning: contact, flight, and what comes of it."""

import numpy as np
import pandas as pd

from longball.sources.sample.people import AVERAGE_SPEED

# Feet to the left-field pole, to centre and to the right-field pole, in the order of TEAMS.
FENCES = np.array(
    [
        [330, 400, 330],
        [312, 392, 318],
        [345, 412, 342],
        [315, 405, 345],
        [342, 402, 312],
        [328, 388, 326],
        [336, 418, 334],
        [324, 398, 332],
    ]
)
WALL_CLEARANCE_FEET = 8
UNTRACKED_SHARE = 0.01
HOME_PLATE = (125.42, 198.27)
FEET_PER_COORDINATE = 2.5
TRACKED_COLUMNS = ["launch_speed", "launch_angle", "hit_distance_sc"]
BALL_COLUMNS = ["bb_type", *TRACKED_COLUMNS, "hc_x", "hc_y"]
TRUE_COLUMNS = ["true_extra_bases", "true_bases_per_fps"]


def draw_outcomes(
    turns: pd.DataFrame, park: np.ndarray, speed_effect: float, rng: np.random.Generator
) -> pd.DataFrame:
    """The outcome of each turn, in Savant's columns plus the `true_` ones.

    A turn has its batter's and its pitcher's skills, `stand`, and `platoon`, which is 1/2 when
    their hands are opposite and -1/2 when they are alike.
    """
    size = len(turns)
    missing = (0.17 * turns.stuff - 0.2 * turns.contact - 0.12 * turns.platoon).to_numpy()
    waiting = (0.25 * turns.patience - 0.2 * turns.control + 0.16 * turns.platoon).to_numpy()
    strikeout, walk = 0.202 * np.exp(missing), 0.076 * np.exp(waiting)
    luck = rng.random(size)
    no_contact = [luck < strikeout, luck < strikeout + walk, luck < strikeout + walk + 0.011]
    in_play = ~no_contact[-1]

    balls = _draw_balls(turns[in_play], park[in_play], speed_effect, rng)
    outcomes = balls.set_axis(np.flatnonzero(in_play)).reindex(range(size))
    words = np.select(no_contact, ["strikeout", "walk", "hit_by_pitch"], "")
    return outcomes.assign(events=outcomes.events.where(in_play, words))


def _draw_balls(
    turns: pd.DataFrame, park: np.ndarray, speed_effect: float, rng: np.random.Generator
) -> pd.DataFrame:
    size = len(turns)
    angle = rng.normal(13 + 3.5 * turns.loft, 26).clip(-85, 85).round()
    # Squared-up contact is fastest; topped and skied balls lose speed.
    edge = (2.4 * turns.power - 0.7 * turns.deception + 1.5 * turns.platoon).to_numpy()
    hardest = 111.5 + edge - 0.004 * (angle - 10) ** 2
    speed = (hardest - rng.gamma(2.6, 7.6, size) + rng.normal(0, 1.5, size)).clip(25).round(1)
    pulled = rng.normal(7 + 3 * turns.pull - 0.25 * angle, 22)
    # Folded back at the foul lines, so that no balls pile up on them.
    pulled = np.degrees(np.arcsin(np.sin(np.radians(2 * pulled)))) / 2
    spray = np.where(turns.stand == "R", -pulled, pulled)
    distance = (_carry(speed, angle) * rng.normal(1, 0.03, size)).round()

    left, centre, right = FENCES[park].T
    fence = centre + (np.where(spray < 0, left, right) - centre) * (spray / 45) ** 2
    is_home_run = (distance > fence + WALL_CLEARANCE_FEET) & (angle >= 17)
    is_hit = rng.random(size) < _hit_chance(speed, angle, spray, distance, fence)

    legs = speed_effect * (turns.sprint_speed.to_numpy() - AVERAGE_SPEED)
    to_second, to_third = _extra_base_chances(speed, angle, spray, distance, legs)
    luck = rng.random(size)
    events = np.select(
        [is_home_run, is_hit & (luck < to_third), is_hit & (luck < to_second), is_hit],
        ["home_run", "triple", "double", "single"],
        np.where((angle < 10) & (luck < 0.025), "field_error", "field_out"),
    )
    slope = speed_effect * (to_second * (1 - to_second) + to_third * (1 - to_third))
    is_run_out = is_hit & ~is_home_run

    # Coordinates mark where the ball was fielded: grounders roll, and further when they get by.
    rolled = np.where(is_hit, 2.3, 1.3) * speed * rng.normal(1, 0.1, size)
    fielded = np.where(angle < 10, np.maximum(distance, rolled), distance) / FEET_PER_COORDINATE
    balls = pd.DataFrame(
        {
            "events": events,
            "bb_type": np.array(["ground_ball", "line_drive", "fly_ball", "popup"])[
                np.digitize(angle, [10, 25, 51])
            ],
            "launch_speed": speed,
            "launch_angle": angle,
            "hit_distance_sc": distance,
            "hc_x": (HOME_PLATE[0] + fielded * np.sin(np.radians(spray))).round(2),
            "hc_y": (HOME_PLATE[1] - fielded * np.cos(np.radians(spray))).round(2),
            "true_extra_bases": np.where(is_run_out, to_second + to_third, np.nan),
            "true_bases_per_fps": np.where(is_run_out, slope, np.nan),
        }
    )
    balls.loc[rng.random(size) < UNTRACKED_SHARE, TRACKED_COLUMNS] = np.nan
    return balls


def _carry(speed: np.ndarray, angle: np.ndarray) -> np.ndarray:
    """Feet on the fly: about 410 for 103 mph at the best angle."""
    angles = [-85, -10, 0, 10, 15, 20, 25, 29, 35, 45, 60, 85]
    shares = [0.005, 0.04, 0.17, 0.53, 0.74, 0.89, 0.98, 1, 0.97, 0.82, 0.52, 0.08]
    return np.asarray(410 * (speed / 103) ** 1.25 * np.interp(angle, angles, shares))


def _hit_chance(
    speed: np.ndarray, angle: np.ndarray, spray: np.ndarray, distance: np.ndarray, fence: np.ndarray
) -> np.ndarray:
    """Hard grounders, liners, bloops in front of the outfield and balls off the wall fall in."""
    grounder = _logistic(-1.0 + 0.04 * (speed - 90) + 0.05 * angle)
    hang = np.interp(angle, [10, 14, 20, 26, 34, 50], [0.7, 0.9, -0.3, -1.9, -3.4, -5])
    bloop = 2.4 * np.exp(-(((distance - 205) / 45) ** 2))
    deep = 3 * _logistic((distance - fence + 15) / 12)
    gap = -0.4 * np.cos(np.radians(spray) * 12)
    return np.where(angle < 10, grounder, _logistic(hang + bloop + deep + gap))


def _extra_base_chances(
    speed: np.ndarray, angle: np.ndarray, spray: np.ndarray, distance: np.ndarray, legs: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The chances that a hit reaches second, and third: an ordered logit that `legs` shifts."""
    depth = 0.03 * (np.maximum(distance, 200) - 290)
    down_the_line = 3 * _logistic((np.abs(spray) - 36) / 2.5)
    log_odds = depth + down_the_line + 0.03 * (speed - 95) - 1.2 * (angle < 10) - 0.3 + legs
    # Third base is far from right field, and no hit is a sure triple.
    third = np.minimum(log_odds - legs, 1.5) + legs - 3.5 + 0.015 * spray
    return _logistic(log_odds), _logistic(third)


def _logistic(log_odds: np.ndarray) -> np.ndarray:
    return np.asarray(1 / (1 + np.exp(-log_odds)))
