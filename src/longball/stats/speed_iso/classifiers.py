"""The article's twelve classifiers. Each pipeline scales, projects and resamples inside `fit`."""

from dataclasses import dataclass

import numpy as np
from imblearn import FunctionSampler
from imblearn.ensemble import BalancedRandomForestClassifier
from imblearn.pipeline import Pipeline, make_pipeline
from imblearn.under_sampling import RandomUnderSampler
from sklearn.base import BaseEstimator
from sklearn.calibration import CalibratedClassifierCV
from sklearn.decomposition import PCA
from sklearn.ensemble import AdaBoostClassifier, BaggingClassifier
from sklearn.naive_bayes import GaussianNB
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.utils import resample

from longball.stats.speed_iso.forest import weighted_forest
from longball.stats.speed_iso.hits import SEED

COMPONENTS = 3
SVC_HITS = 20_000  # An SVC's time grows with the square of its rows, or worse.


@dataclass(frozen=True)
class Classifier:
    name: str
    family: str
    estimator: BaseEstimator

    @property
    def takes_larger_distance(self) -> bool:
        return self.family != "plain"


def twelve_classifiers() -> list[Classifier]:
    plain = [
        Classifier(name, "plain", make_pipeline(StandardScaler(), *steps))
        for name, steps in _five_learners().items()
    ]
    reduced = [
        Classifier(
            f"{name}_pca", "pca_undersampled", make_pipeline(*_reduction(), undersampler(), *steps)
        )
        for name, steps in _five_learners().items()
    ]
    balanced = BalancedRandomForestClassifier(random_state=SEED)
    return [
        *plain,
        *reduced,
        Classifier("balanced_forest", "forest", balanced),
        Classifier("weighted_forest", "forest", weighted_forest()),
    ]


def projection() -> Pipeline:
    """The principal components that the second five classifiers work on."""
    return make_pipeline(*_reduction())


def undersampler() -> RandomUnderSampler:
    return RandomUnderSampler(random_state=SEED)


def _reduction() -> list[BaseEstimator]:
    return [StandardScaler(), PCA(COMPONENTS, random_state=SEED)]


def _five_learners() -> dict[str, list[BaseEstimator]]:
    return {
        "naive_bayes": [GaussianNB()],
        "svc": [FunctionSampler(func=_subsample), CalibratedClassifierCV(SVC(), ensemble=False)],
        "bagged_trees": [BaggingClassifier(n_estimators=100, n_jobs=1, random_state=SEED)],
        "adaboost": [AdaBoostClassifier(random_state=SEED)],
        "neural_network": [MLPClassifier((64, 32), max_iter=500, tol=1e-3, random_state=SEED)],
    }


def _subsample(inputs: np.ndarray, outcomes: np.ndarray) -> list[np.ndarray]:
    size = min(SVC_HITS, len(outcomes))
    return list(
        resample(
            inputs, outcomes, n_samples=size, replace=False, stratify=outcomes, random_state=SEED
        )
    )
