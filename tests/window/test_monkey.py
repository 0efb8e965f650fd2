from scripts.checks.monkey import run_once


def test_a_few_seconds_of_random_input_give_no_crash_and_no_dead_end(display, tmp_path):
    trouble, screens = run_once(display, tmp_path, seed=2, steps=35, rest=0.05)
    assert not trouble, trouble
    assert len(set(screens)) > 1
