"""What every learner promises, at any size, and what each of them is for."""

from statistics import NormalDist

import numpy as np
import pytest

from custom_components.weatherglass.engine.learning import Conformal, HeadSet, Hedge, Ridge

LEVELS = np.array([0.05, 0.25, 0.5, 0.75, 0.95])
SCORES = np.array([NormalDist().inv_cdf(level) for level in LEVELS])
WIDTH = len(LEVELS)


def head_set(series=2, heads=3, evidence=1.0, sharing=None):
    sharing = np.eye(heads) if sharing is None else sharing
    return HeadSet(series=series, evidence=np.ones(heads) * evidence, sharing=sharing)


class HedgeTrial:
    def __init__(self, heads):
        self.learner = Hedge(heads, np.full(WIDTH, 1 / WIDTH), rate=0.01, half_life=100)

    def teach(self, inputs, outcomes):
        self.learner.learn(inputs, inputs.mean(-1), outcomes)


class RidgeTrial:
    def __init__(self, heads):
        self.learner = Ridge(heads, WIDTH, 1, ridge=50, half_life=100)

    def teach(self, inputs, outcomes):
        self.learner.learn(inputs, outcomes[..., None], np.ones(outcomes.shape))


class ConformalTrial:
    def __init__(self, heads):
        self.learner = Conformal(heads, LEVELS, rate=0.001)

    def teach(self, inputs, outcomes):
        self.learner.learn(np.heaviside(np.sign(SCORES) * (outcomes[..., None] - SCORES), 0))


@pytest.fixture(params=[HedgeTrial, RidgeTrial, ConformalTrial])
def trial_of(request):
    return request.param


def samples(heads, count=40):
    """Return inputs, and outcomes that follow the last of them."""
    inputs = np.random.default_rng(0).normal(size=(*heads.shape, count, WIDTH))
    return inputs, 3 * inputs[..., -1]


def answers(trial, heads):
    question = np.broadcast_to(SCORES, (*heads.shape, WIDTH))
    return trial.learner.predict(question).reshape(*heads.shape, -1)


def movement(trial_of, heads, inputs, outcomes):
    """Return how far a lesson moves each series' and head's answer."""
    trial = trial_of(heads)
    before = answers(trial, heads)
    trial.teach(inputs, outcomes)
    return np.abs(answers(trial, heads) - before).max(-1)


@pytest.mark.parametrize("shape", [(1, 1), (7, 51)])
def test_any_number_of_series_and_heads_learn(trial_of, shape):
    heads = head_set(*shape)
    assert (movement(trial_of, heads, *samples(heads)) > 1e-3).all()


def test_a_missing_outcome_neither_teaches_nor_makes_it_forget(trial_of):
    heads = head_set()
    trials, (inputs, outcomes) = [trial_of(heads), trial_of(heads)], samples(heads)
    for trial in trials:
        trial.teach(inputs, outcomes)
    trials[0].teach(inputs, outcomes * np.nan)
    for trial in trials:
        trial.teach(inputs, -outcomes)
    np.testing.assert_allclose(*(answers(trial, heads) for trial in trials), atol=1e-6)


def test_a_lesson_reaches_only_its_series_and_the_heads_that_share_it(trial_of):
    heads = head_set(sharing=np.array([[1, 0, 0], [0.5, 0.5, 0], [0, 0, 1]]))
    inputs, outcomes = samples(heads)
    outcomes[1], outcomes[0, 1:] = np.nan, np.nan
    moved = movement(trial_of, heads, inputs, outcomes) > 1e-6
    assert moved.tolist() == [[True, True, False], [False] * 3]


def test_an_outcome_with_less_evidence_teaches_less(trial_of):
    full, weak = (
        movement(trial_of, head_set(evidence=evidence), *samples(head_set()))
        for evidence in (1, 0.1)
    )
    assert (weak < full / 2).all()


def test_a_restored_learner_goes_on_as_it_would_have(trial_of):
    heads = head_set()
    running, restored, (inputs, outcomes) = trial_of(heads), trial_of(heads), samples(heads)
    running.teach(inputs, outcomes)
    restored.learner.restore(running.learner.dump())
    for trial in (running, restored):
        trial.teach(inputs, -outcomes)
    np.testing.assert_array_equal(answers(running, heads), answers(restored, heads))


def test_a_forecast_does_not_depend_on_its_batch(trial_of):
    heads = head_set()
    trial, (inputs, outcomes) = trial_of(heads), samples(heads)
    trial.teach(inputs, outcomes)
    batch = np.moveaxis(inputs, 2, 0)
    one_by_one = [trial.learner.predict(question) for question in batch]
    np.testing.assert_allclose(trial.learner.predict(batch), one_by_one)


def test_the_regression_finds_a_relation_and_forgets_it_when_it_changes():
    rng, heads = np.random.default_rng(0), head_set()
    regression = Ridge(heads, 2, 1, ridge=0.1, half_life=50)
    for truth in ([2, -1], [0, 3]):
        for _ in range(10):
            inputs = rng.normal(size=(*heads.shape, 50, 2))
            regression.learn(inputs, inputs @ np.c_[truth], np.ones((*heads.shape, 50)))
        assert np.abs(regression.coefficients[..., 0] - truth).max() < 0.05


def test_hedge_follows_the_better_member_and_lets_the_other_come_back():
    rng, heads = np.random.default_rng(0), head_set(evidence=0.3)
    hedge = Hedge(heads, np.array([0.5, 0.5]), rate=0.05, half_life=336)
    for better in (0, 1):
        for _ in range(150):
            members = rng.normal(size=(6, *heads.shape, 2)) * np.roll([1, 5], better)
            issued = (np.moveaxis(part, 0, 2) for part in (members, hedge.predict(members)))
            hedge.learn(*issued, np.zeros((*heads.shape, 6)))
        assert hedge.weights[..., better].min() > 0.85


def test_a_member_that_sits_out_keeps_no_share():
    hedge = Hedge(head_set(), np.array([0.2, 0.2, 0.6]), rate=1, half_life=1)
    assert hedge.predict(np.array([1, 3, np.nan])) == pytest.approx(2)
    assert np.isnan(hedge.predict(np.full(3, np.nan))).all()


def test_each_side_of_a_band_is_calibrated_by_itself():
    rng, heads = np.random.default_rng(0), head_set()
    conformal = Conformal(heads, LEVELS, rate=0.002)
    for _ in range(300):
        errors = rng.normal(size=(*heads.shape, 6, 1))
        errors *= np.where(errors > 0, 2, 0.6)
        quantiles = conformal.predict(SCORES)[:, :, None]
        conformal.learn(1.0 * (np.sign(SCORES) * (errors - quantiles) > 0))
    ends = conformal.predict(SCORES).mean((0, 1))[[0, -1]]
    assert ends / SCORES[[0, -1]] == pytest.approx([0.6, 2], rel=0.1)
