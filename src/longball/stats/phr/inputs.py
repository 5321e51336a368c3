"""The columns that may explain HR/PA."""

BARRELS = "brls_per_pa"
ARTICLE = (BARRELS, "projected_pa", "pulled_fb_ld_rate", "ld_rate", "k_rate", "bb_rate")

# The article tried these too, and refused them.
OTHERS = (
    "exit_velocity",
    "exit_velocity_fb_ld",
    "hard_hit_rate",
    "launch_angle",
    "brls_per_bbe",
    "fb_rate",
    "gb_rate",
    "gb_per_fb",
    "iffb_rate",
    "pull_rate",
    "centre_rate",
    "opposite_rate",
    "babip",
    "sprint_speed",
    "age",
    "xba",
    "xslg",
    "xwoba",
    "swing_rate",
    "o_swing_rate",
    "z_swing_rate",
    "contact_rate",
    "o_contact_rate",
    "z_contact_rate",
    "swinging_strike_rate",
)
CANDIDATES = ARTICLE + OTHERS

# These count the home runs that they would explain.
BARRED = ("slg", "iso", "hr_per_fb")
