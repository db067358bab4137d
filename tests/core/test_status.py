"""Whether the run failed, and how repeats are counted."""

import pytest
from samples import SPARSE, TEMPORARY, explain, steps, traceback

ERROR = traceback("KeyError: 'elm'")
KERNEL = (
    "2024-02-03 10:00:00.000100: W tensorflow/core/framework/op_kernel.cc:9] "
    "OP_REQUIRES failed at a.cc:1 : Internal: kernel gave up\n"
)


@pytest.mark.parametrize(
    "log",
    [
        ERROR + "2024-02-03 10:00:05,100 INFO trainer: step 7 loss=0.2\n",
        ERROR + "Training finished\n",
        ERROR + "Process finished with exit code 0\n",
        ERROR + steps(3) + "done\n",
        traceback("KeyError: 'elm'", function="load_batch") + steps(3),
        "Exception ignored in: <function Pool.__del__ at 0x7f00>\n" + ERROR,
        KERNEL + steps(3),
    ],
)
def test_an_error_that_the_program_outlived_is_a_note(log):
    report = explain(log)

    assert report.status == "no-failure"
    assert report.notes[0].kind in ("survived", "harmless")


@pytest.mark.parametrize(
    "log",
    [
        ERROR + steps(40),
        ERROR + "Job finished\n",
        ERROR + "2024-02-03 10:00:05,100 INFO trainer: closing files\n",
        ERROR + "Training finished\nProcess finished with exit code 1\n",
        "2024-02-03 10:00:09,000 INFO a: start\n"
        + ERROR
        + "2024-02-03 10:00:05,100 INFO a: step 7\n",
        "".join(
            f"2024-02-03T10:00:{n:02}Z {row}\n"
            for n, row in enumerate((ERROR + steps(9)).splitlines())
        ),
    ],
)
def test_late_output_and_a_launchers_clock_are_no_sign_of_survival(log):
    assert [each.error.type for each in explain(log).diagnoses] == ["KeyError"]


@pytest.mark.parametrize("folder", ["site-packages", "Site-Packages"])
def test_a_stack_that_starts_in_an_installed_package_is_no_handlers(folder):
    error = traceback("KeyError: 'elm'", rf"C:\env\Lib\{folder}\absl\app.py", "run")

    assert explain(error + steps(3)).status == "failed"


@pytest.mark.parametrize(
    "ending",
    [
        "Done training: End of sequence\n\t [[node IteratorGetNext]]\n",
        "skipped a row: ValueError('indices[0] = 7 is not in [0, 7) for the embeddings')\n",
    ],
)
def test_an_error_that_a_handler_printed_last_is_no_failure(ending):
    assert explain(steps(3) + ending).status == "no-failure"


def test_late_output_does_not_clear_the_line_that_led_to_a_crash():
    [diagnosis] = explain(KERNEL + "Segmentation fault (core dumped)\n" + steps(9)).diagnoses

    assert diagnosis.error.type == "InternalError"


def test_an_error_survived_earlier_is_not_the_cause_of_death():
    report = explain(ERROR + steps(50) + traceback("OSError: gone"))

    assert [each.error.type for each in report.diagnoses] == ["OSError"]
    assert "KeyError" in report.notes[0].title


@pytest.mark.parametrize("log", [SPARSE, TEMPORARY])
def test_reprints_and_kernel_warnings_count_as_one_failure(log):
    assert [each.count for each in explain(log).diagnoses] == [1]


def test_a_retry_loop_counts_each_pass():
    assert [each.count for each in explain((steps(1) + SPARSE) * 4).diagnoses] == [4]


def test_the_same_wording_with_another_cause_is_another_failure():
    report = explain(SPARSE + SPARSE.replace("[0,16]", "[125,16]"))

    assert len({each.rule for each in report.diagnoses}) == 2


@pytest.mark.parametrize(
    ("log", "ending"),
    [
        ("", "cut"),
        (ERROR.rpartition("KeyError")[0], "cut"),
        (steps(3), "unknown"),
        (steps(3) + "Training finished\n", "finished"),
    ],
)
def test_the_ending_says_whether_the_log_is_whole(log, ending):
    assert explain(log).ending == ending


def test_past_the_limit_of_distinct_failures_the_rest_are_listed_as_skipped():
    names = [a + b for a in "abcdefgh" for b in "stuvwxyz"]

    report = explain("".join(traceback(f"KeyError: '{name}'") for name in names))

    assert len(report.diagnoses) == 50
    assert report.skipped == ("14 more distinct failures, past the first 50",)


def test_the_environment_is_read_from_paths_and_headings():
    environment = explain(SPARSE).environment

    assert (environment.tensorflow, environment.python, environment.os) == ("<1.14", "3.6", "linux")


def test_a_message_that_the_user_wrote_gets_no_confident_cause():
    log = traceback("ValueError: indices[0] = 7 is not in [0, 7)")
    own = log.replace("go()", "raise ValueError(problem)")

    assert explain(log).diagnoses[0].confidence == "likely"
    assert explain(own).diagnoses[0].confidence == "possible"


def test_an_error_from_another_framework_gets_no_tensorflow_cause():
    message = "ValueError: Shapes (8, 1) and (8, 5) are incompatible"
    frame = (
        '  File "/env/site-packages/{}/losses.py", line 9, in categorical_crossentropy\n    f()\n'
    )

    rules = [
        explain(traceback(frame.format(name) + message)).diagnoses[0].rule
        for name in ("keras", "torch")
    ]

    assert rules[0] is not None
    assert rules[1] is None
