import itertools
import json
import random
from pathlib import Path

import pytest

from diagnose.config import Config
from diagnose.logs.reader import read_text
from diagnose.pipeline import Pipeline

RECORDED = Path(__file__).with_name("recorded")
CULPRITS = {
    "chief-killed-2.15": ("worker-0", "task-went-silent"),
    "chief-killed-2.21": ("worker-0", "task-went-silent"),
    "chief-raises-2.4": ("worker-0", "input-file-not-found"),
    "chief-raises-2.15": ("worker-0", "input-file-not-found"),
    "chief-raises-2.21": ("worker-0", "input-file-not-found"),
    "hangs-2.4": ("worker-1", "task-hung"),
    "hangs-2.15": ("worker-1", "task-hung"),
    "hangs-2.21": ("worker-1", "task-hung"),
    "leaves-2.21": ("worker-1", "task-left-early"),
    "ps-killed-1.15": ("ps-0", "task-went-silent"),
    "ps-restarted-1.15": ("ps-0", "task-was-restarted"),
    "raises-2.15": ("worker-1", "input-file-not-found"),
    "survived-then-killed-2.4": ("worker-2", "task-went-silent"),
}
# A prefix, and the writer's label that it gives.
PREFIXES = {
    "kubectl": ("[pod/fit-{name}/main] ", "fit-{name}"),
    "compose": ("{name:<9}| ", "{name}"),
    "srun": ("{rank}: ", "{rank}"),
    "mpirun": ("[1,{rank}]<stderr>:", "{rank}"),
}


@pytest.fixture(scope="module")
def explain():
    pipeline = Pipeline(Config())
    return lambda logs: pipeline.explain([read_text(text, name) for name, text in logs.items()])


def recorded(job):
    return {path.stem: path.read_text("utf-8") for path in sorted((RECORDED / job).iterdir())}


def merge(logs, prefix="[{name}] "):
    """Interleaves the logs at random, keeping each one's order."""
    queues = [
        [prefix.format(name=name, rank=rank) + line for line in text.splitlines()]
        for rank, (name, text) in enumerate(logs.items())
    ]
    turns = [queue for queue in queues for _ in queue]
    random.Random(0).shuffle(turns)
    return "".join(queue.pop(0) + "\n" for queue in turns)


def work(steps=3, minute=0):
    return "".join(f"2024-05-01 10:{minute:02}:{n:02},000 INFO step {n}\n" for n in range(steps))


def raised(error, function="<module>"):
    frame = f'  File "train.py", line 9, in {function}\n    fit()\n'
    return f"Traceback (most recent call last):\n{frame}{error}\n"


def tensorflow(error):
    return raised(f"tensorflow.python.framework.errors_impl.{error}")


def lost(*tasks):
    targets = "".join(
        f"\nAdditional GRPC error information from remote target /job:worker/replica:0/task:{task}:"
        for task in tasks
    )
    return work() + tensorflow(f"UnavailableError: Socket closed{targets}")


TIMED_OUT = work() + tensorflow("DeadlineExceededError: Operation timed out.")
FINISHED = work() + "2024-05-01 10:00:09,000 INFO training finished\n"


def workers(*logs):
    return {f"worker-{index}.log": text for index, text in enumerate(logs)}


def test_every_recorded_job_has_an_answer():
    assert {path.name for path in RECORDED.glob("*-*")} == set(CULPRITS)


@pytest.mark.parametrize("job", CULPRITS)
def test_the_culprit_is_found_whatever_the_files_are_called(explain, job):
    logs = recorded(job)
    aliases = dict(zip(logs, ("c", "a", "b")))
    culprit, rule = CULPRITS[job]

    report = explain({aliases[name]: logs[name] for name in reversed(logs)})

    (diagnosis,) = report.diagnoses
    assert (diagnosis.origin.file, diagnosis.rule) == (aliases[culprit], rule)
    assert (report.job.culprit, len(report.job.victims)) == (diagnosis.origin, 2)


@pytest.mark.parametrize("launcher", PREFIXES)
@pytest.mark.parametrize("job", CULPRITS)
def test_the_culprit_is_found_in_a_merged_log(explain, job, launcher):
    logs, (prefix, label) = recorded(job), PREFIXES[launcher]
    culprit, rule = CULPRITS[job]

    (diagnosis,) = explain({"merged.log": merge(logs, prefix)}).diagnoses

    writer = label.format(name=culprit, rank=list(logs).index(culprit))
    assert (diagnosis.origin.writer, diagnosis.rule) == (writer, rule)


def test_the_order_of_files_changes_nothing(explain):
    logs = workers(raised("KeyError: 'a'"), raised("IndexError: b"), lost(3), work())

    reports = {explain(dict(order)) for order in itertools.permutations(logs.items())}

    assert len(reports) == 1


def test_sixteen_workers_get_one_line(explain):
    logs = workers(*(work() if n == 11 else lost((n - 1) % 16) for n in range(16)))

    report = explain(logs)

    assert report.job.summary == (
        "worker 11 (worker-11.log) failed first. 15 others failed because worker 11 left."
    )
    assert [each.file for each in report.job.evidence] == ["worker-12.log"]


def test_a_silent_worker_is_shown_with_its_last_line_and_what_to_ask(explain):
    report = explain(workers(lost(1), work(8)))

    (diagnosis,) = report.diagnoses
    assert (diagnosis.error, diagnosis.evidence[0].line) == (None, 8)
    assert all(words in str(report) for words in ("step 7", "dmesg", "sacct", "kubectl describe"))


def test_the_innermost_name_in_a_relayed_message_counts(explain):
    assert explain(workers(work(), lost(2, 0), work())).job.culprit.file == "worker-2.log"


def test_an_address_is_looked_up_in_the_cluster_spec(explain):
    spec = "Strategy with cluster_spec = {'worker': ['a:1', '10.0.0.2:1', 'c:1']}, task_type = x\n"
    error = "UnavailableError: last error: UNKNOWN: ipv4:10.0.0.2:1: Failed to connect"

    report = explain(workers(spec + work() + tensorflow(error), work(), work()))

    assert (report.job.culprit.file, report.job.basis) == ("worker-1.log", "peers")


def test_hosts_numbered_from_one_are_not_taken_for_ranks(explain):
    report = explain({"node1.log": work(), "node2.log": work(), "node3.log": lost(1)})

    assert report.job.culprit is None


def test_a_rank_is_not_taken_for_a_parameter_server(explain):
    victim = lost(0).replace("job:worker", "job:ps")

    assert (
        explain({"rank0.log": work(), "rank1.log": victim, "rank2.log": work()}).job.culprit is None
    )


def test_an_empty_log_can_be_the_culprit(explain):
    report = explain(workers(lost(1), ""))

    assert (report.diagnoses[0].origin.file, report.diagnoses[0].evidence) == ("worker-1.log", ())
    assert "log line" not in str(report)


def test_a_culprit_whose_log_is_missing_is_still_named(explain):
    report = explain(workers(lost(5), lost(0)))

    assert report.job.summary.startswith("worker 5 failed first, and its log is not among these")
    assert (report.job.culprit, report.diagnoses[0].rule) == (None, "peer-lost")


def test_one_victims_log_says_whose_to_read(explain):
    report = explain({"victim.log": lost(4, 5)})

    assert report.job is None
    assert "lost worker 4" in report.diagnoses[0].title


def test_workers_that_fail_alike_are_reported_once_without_blame(explain):
    report = explain(workers(*[work() + raised("KeyError: 'rate'")] * 3))

    assert [each.count for each in report.diagnoses] == [3]
    assert (report.job.outcome, report.job.culprit) == ("alike", None)
    assert "no single one is to blame" in str(report)


def test_an_error_that_was_survived_is_only_a_note(explain):
    survivor = work() + raised("OSError: disk busy", "save") + lost(1)

    report = explain(workers(survivor, work()))

    assert [each.origin.file for each in report.diagnoses] == ["worker-1.log"]
    assert [note.kind for note in report.notes] == ["survived"]


def test_a_handled_error_is_survived_even_without_steps_after_it(explain):
    survivor = raised("OSError: disk busy", "save") + lost(1).removeprefix(work())

    assert explain(workers(survivor, work())).job.culprit.file == "worker-1.log"


def test_clocks_decide_between_two_errors(explain):
    logs = workers(work(minute=9) + raised("KeyError: 'a'"), work() + raised("IndexError: b"))

    report = explain(logs)

    assert (report.job.culprit.file, report.job.basis) == ("worker-1.log", "clocks")
    assert [each.error.type for each in report.diagnoses] == ["IndexError", "KeyError"]


def test_clocks_that_nearly_agree_decide_nothing(explain):
    logs = workers(work(3) + raised("KeyError: 'a'"), work(4) + raised("IndexError: b"))

    job = explain(logs).job

    assert (job.outcome, job.culprit) == ("unsettled", None)


def test_local_time_is_compared_with_utc_through_a_log_that_has_both(explain):
    start = "I0000 00:00:1714550400.000000 1 port.cc:1] started\n"  # 08:00 UTC, 10:00 locally
    later = "I0000 00:00:1714550700.000000 1 port.cc:1] running\n"
    logs = workers(start + later + raised("KeyError: 'a'"), start + work() + raised("OSError: b"))

    assert explain(logs).job.culprit.file == "worker-1.log"


def test_an_error_long_after_a_peer_went_missing_is_not_the_cause(explain):
    logs = workers(lost(1), work(), work(minute=9) + raised("KeyError: 'a'"))

    assert explain(logs).job.culprit.file == "worker-1.log"


def test_the_one_worker_that_did_not_time_out_is_the_culprit(explain):
    alive = "2024-05-01 10:00:30.000000: W tensorflow/x.cc:1] RecvTensor cancelled for 1\n"

    job = explain({**workers(TIMED_OUT, work(), TIMED_OUT), "ps-0.log": alive}).job

    assert (job.culprit.file, job.basis) == ("worker-1.log", "elimination")


@pytest.mark.parametrize(
    "logs",
    [
        pytest.param((TIMED_OUT, TIMED_OUT, TIMED_OUT), id="all-timed-out"),
        pytest.param((TIMED_OUT, work(), work()), id="two-are-silent"),
        pytest.param((lost(1), lost(2), lost(0)), id="each-blames-the-next"),
    ],
)
def test_logs_that_cannot_settle_it_say_so(explain, logs):
    report = explain(workers(*logs))

    assert (report.status, report.job.outcome, report.job.culprit) == ("failed", "unsettled", None)


def test_elimination_needs_every_log(explain):
    spec = "Initialize GrpcChannelCache for job worker -> {0 -> a:1, 1 -> b:1, 2 -> c:1}\n"

    job = explain(workers(spec + TIMED_OUT, work())).job

    assert job.summary.endswith("Look at worker 1 and worker 2 (no log given).")


def test_an_unknown_transport_error_marks_a_victim_unless_peers_point_to_it(explain):
    odd = work() + tensorflow("UnavailableError: the line is busy")

    assert explain(workers(odd, work(), odd)).job.culprit.file == "worker-1.log"
    assert explain(workers(odd, lost(0))).diagnoses[0].error.message == "the line is busy"


def test_the_error_before_a_restart_is_the_cause(explain):
    start = "INFO:tensorflow:Started server with target: grpc://b:1\n"
    restarted = start + work() + raised("KeyError: 'a'") + start + work(minute=5)

    report = explain(workers(lost(1), restarted))

    assert (report.diagnoses[0].error.type, report.notes) == ("KeyError", ())


def test_a_healthy_job_may_end_with_complaints(explain):
    noise = "2024-05-01 10:00:20.000000: E tensorflow/x.cc:1] UNAVAILABLE: Socket closed\n"

    report = explain(workers(FINISHED, FINISHED + noise))

    assert (report.status, report.ending) == ("no-failure", "finished")


def test_one_workers_end_is_not_the_jobs(explain):
    report = explain(workers(FINISHED, work()))

    assert (report.status, report.ending) == ("no-failure", "unknown")
    assert report.job.summary.endswith("missing for worker 1.")


@pytest.mark.parametrize(
    "notice",
    [
        "srun: error: node7: task 1: Killed\nsrun: error: node6: tasks 0,2: Terminated",
        "mpirun noticed that process rank 1 with PID 77 on node n exited on signal 9 (Killed).",
    ],
)
def test_a_launchers_notice_names_the_worker_and_its_signal(explain, notice):
    ranks = merge(workers(*["INFO:tensorflow:step 1\n" * 9] * 3), "[1,{rank}]<stderr>:")

    (diagnosis,) = explain({"job.log": ranks + notice}).diagnoses

    assert (diagnosis.origin.writer, diagnosis.rule) == ("1", "killed-for-host-memory")


def test_a_drivers_own_error_is_reported_beside_its_workers(explain):
    workers = merge({name: work() + raised("KeyError: 7") for name in ("a", "b")})
    driver = tensorflow("NotFoundError: data/train.tfrecord; No such file or directory")

    report = explain({"job.log": workers + driver})

    assert [each.error.type for each in report.diagnoses] == ["KeyError", "NotFoundError"]


def test_the_number_of_a_record_names_no_writer(explain):
    epoch = "".join(f"10:00:01 skipped record {n}: ValueError: bad length\n" for n in range(6))

    assert explain({"job.log": epoch * 3 + raised("KeyError: 7")}).job is None


def test_a_time_limit_is_no_workers_fault(explain):
    notice = "slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 10:01 DUE TO TIME LIMIT ***\n"

    report = explain({"job.log": merge(workers(lost(1), work(), lost(0)), "{rank}: ") + notice})

    assert [each.rule for each in report.diagnoses] == ["job-hit-time-limit"]
    assert (report.job.outcome, report.job.culprit) == ("outside", None)


def test_workers_that_the_launcher_stops_are_victims(explain):
    stopped = work() + "Terminated\n"

    job = explain(workers(stopped, work() + "Segmentation fault (core dumped)\n", stopped)).job

    assert (job.culprit.file, len(job.victims)) == ("worker-1.log", 2)


def test_a_merged_copy_beside_the_files_is_not_counted_twice(explain):
    logs = recorded("raises-2.15")

    job = explain({**logs, "merged": merge(logs)}).job

    assert (job.tasks, job.culprit.file) == (3, "worker-1")


def test_the_command_reports_the_job_in_every_format(cli):
    files = sorted((RECORDED / "hangs-2.4").iterdir())

    job = json.loads(cli("explain", *files, "--format", "json")[1])["job"]

    assert job["culprit"] == {"file": str(files[1]), "writer": None}
    for format in ("text", "markdown", "html", "github"):
        printed = " ".join(cli("explain", *files, "--format", format)[1].split())
        assert "2 others failed because worker 1 left" in printed
