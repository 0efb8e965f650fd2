import copy
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from game.lab import UserError, make_action, read_observation
from game.lab.batch import Batch, run_race
from game.modes import RaceSetup
from game.track import load_track

NAME = "game.lab.gym:elfzero/Race-v0"
THROTTLE = make_action(throttle=True)


def episode(env, policy, **reset):
    observation, _ = env.reset(**reset)
    steps = []
    while not (steps and (steps[-1][2] or steps[-1][3])):
        steps.append(env.step(policy(observation)))
        observation = steps[-1][0]
    return steps


def at_random(seed):
    chance = np.random.default_rng(seed)
    return lambda _: chance.uniform(-1, 1, 9) * [1, 1, 1, 1, 1, 1, 1, 0.51, 0.6] + [0, 0, 0.8, 0, -0.8, 0, 0, 0, 0]


def test_gymnasium_s_own_checks_pass_without_a_warning(course):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(NAME, track=course, items=True, size=(96, 64)).unwrapped)


def test_a_seed_repeats_whatever_came_before_and_random_riding_stays_in_the_space(course):
    env = gymnasium.make(NAME, track=course, items=True, time_limit=8)
    first, other, again = (episode(env, at_random(0), seed=seed) for seed in (5, 6, 5))
    assert gymnasium.utils.env_checker.data_equivalence(first, again, exact=True)
    assert not np.array_equal(first[-1][0], other[-1][0])
    assert all(step[0] in env.observation_space for step in first + other)


def test_a_policy_rides_the_same_race_here_as_in_simulate(course):
    def policy(observation):
        sight = read_observation(observation)
        return make_action(steer=-sight.riders[0].across if sight.riders else 0, turbo=sight.own.heat < 0.9, item=1)

    *_, (_, _, finished, out_of_time, info) = episode(gymnasium.make(NAME, track=course, items=True), policy, seed=3)
    setup = RaceSetup(load_track(course), seed=3, items=True, player="bot", make_policy=lambda _: policy)
    bot = run_race(Batch(setup)).riders[0]
    assert (finished, out_of_time) == (True, False)
    assert (info["time"], info["place"]) == (bot.time, bot.place)
    assert info["events"][-1]["event"] == "finish"


def test_the_rewards_add_up_to_a_tenth_of_the_metres_less_the_seconds(course):
    env = gymnasium.make(NAME, track=course, rivals=[])
    start = env.reset()[1]["distance"]
    steps = episode(env, lambda _: THROTTLE)
    metres = load_track(course).length - start
    assert sum(step[1] for step in steps) == pytest.approx(metres / 10 - steps[-1][4]["time"])
    assert not any(read_observation(step[0]).riders for step in steps)


def test_an_episode_is_truncated_at_its_time_limit_or_else_at_the_race_s_own(course):
    env = gymnasium.make(NAME, track=course, mode="trial")
    for options, seconds in (({"time_limit": 1.5}, 1.5), (None, load_track(course).length / 5 + 30)):
        *_, (_, _, finished, out_of_time, info) = episode(env, lambda _: make_action(), options=options)
        assert (finished, out_of_time, info["time"]) == (False, True, pytest.approx(seconds, abs=0.01))
    with pytest.raises(UserError, match="Call reset"):
        env.step(THROTTLE)
    with pytest.raises(UserError, match="can't be copied"):
        copy.deepcopy(env)


def test_the_seed_picks_from_a_list_of_tracks_and_options_last_one_episode(course):
    env = gymnasium.make(NAME, track=[course, "first-frost"], rivals="Mad, shy", difficulty="Hard", vehicle="bike")
    assert [env.reset(seed=seed)[1]["track"] for seed in (0, 1)] == ["course", "first-frost"]
    assert [env.reset(options=options)[1]["place"] for options in ({"riders": 9}, None)] == [9, 3]


def test_the_difficulty_and_the_tuning_reach_the_race(course):
    def after_three_seconds(**options):
        env = gymnasium.make(NAME, track=course, rivals=["shy"], time_limit=3, **options)
        sight = read_observation(episode(env, lambda _: THROTTLE, seed=1)[-1][0])
        return sight.own.heat, sight.riders[0].speed

    easy, hard = (after_three_seconds(difficulty=level, tuning={"heat.limit": 6000}) for level in ("easy", "hard"))
    assert hard[1] > easy[1] + 1
    assert easy[0] == pytest.approx(180 * 20 / 6000, abs=0.01)


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_vector_environments_reset_themselves_and_match_single_ones(course, mode):
    options = {"track": course, "riders": 2, "time_limit": 2}
    envs = gymnasium.make_vec(NAME, 2, vectorization_mode=mode, **options)
    envs.reset(seed=10)
    steps = [envs.step(np.array([THROTTLE] * 2)) for _ in range(32)]
    envs.close()
    alone = episode(gymnasium.make(NAME, **options), lambda _: THROTTLE, seed=11)
    assert steps[29][3].all() and np.array_equal(steps[29][0][1], alone[-1][0])
    assert steps[30][4]["time"].tolist() == [0, 0]


def test_frames_follow_the_episode_in_a_vector_s_worker_too_and_store_nothing(course, user_home):
    options = {"track": course, "render_mode": "rgb_array", "size": (160, 90), "riders": 1, "time_limit": 3}
    envs = gymnasium.make_vec(NAME, 1, vectorization_mode="async", **options)
    frames = []
    for steps in (30, 0, 30):
        envs.reset(seed=1)
        for _ in range(steps):
            envs.step(np.array([THROTTLE]))
        frames.append(envs.render()[0])
    envs.close()
    later, start, again = np.array(frames, float)
    assert frames[0].shape == (90, 160, 3) and frames[0].dtype == np.uint8
    assert np.array_equal(later, again) and np.abs(later - start).mean() > 10
    red, _, blue = start[2, 50:110].mean(axis=0)
    assert blue > red + 10  # the sky is at the top
    assert not user_home.exists()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"trak": "first-frost"}, "Did you mean 'track'"),
        ({"track": "first-frots"}, "Did you mean 'first-frost'"),
        ({"track": []}, "`track` must be"),
        ({"rivals": ["mda"]}, "no personality named 'mda'"),
        ({"rivals": 3}, "`rivals` must be"),
        ({"riders": 0}, "`riders` must be a whole number from 1 to 60"),
        ({"difficulty": "insane"}, "no difficulty named"),
        ({"items": "no"}, "True or False"),
        ({"time_limit": float("nan")}, "`time_limit` must be"),
        ({"tuning": {"heat": {"limt": 1}}}, "Did you mean 'limit'"),
        ({"size": 640}, "a width and a height"),
        ({"camera": "top"}, "no camera named"),
    ],
)
def test_a_bad_option_is_named(course, options, message):
    with pytest.raises(UserError, match=message):
        gymnasium.make(NAME, **{"track": course} | options)
