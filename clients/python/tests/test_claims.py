import threading

from support import PATIENCE, Case, eventually

from semel_client import Malformed, Refused, Unavailable


def ship(semel, work, **options):
    return semel.once("shipping", "order_7", work, **options)


def fail(error):
    raise error


class Claims(Case):
    def await_state(self, state):
        eventually(lambda: ship(self.semel, lambda _: "rival").state == state)

    def test_work_runs_again_after_an_error_and_never_after_a_success(self):
        self.assertRaises(OSError, ship, self.semel, lambda _: fail(OSError("no van")))

        first = ship(self.semel, lambda _: ship(self.semel, fail).state, fingerprint="Paris")
        second = ship(self.semel, fail)

        self.assertEqual((first.state, second.state, second.result), ("ran", "done", "in_progress"))
        self.assertRaises(Refused, ship, self.semel, fail, fingerprint="Rome")

    def test_the_lease_is_renewed_while_the_work_runs(self):
        statuses = []

        def proxy(_path, forward):
            answer = forward()
            statuses.append(answer[0])
            return answer

        outcome = ship(self.through(proxy), lambda _: eventually(lambda: len(statuses) > 3), lease=0.6)

        self.assertEqual((outcome.state, statuses[:4]), ("ran", [200] * 4))

    def test_a_holder_that_is_cut_off_learns_of_it_and_is_fenced(self):
        cut = threading.Event()

        def work(grant):
            cut.set()
            self.assertTrue(grant.lost.wait(PATIENCE))
            self.await_state("ran")
            cut.clear()
            return "late"

        outcome = ship(self.through(lambda _, forward: None if cut.is_set() else forward()), work, lease=0.3)

        self.assertEqual(
            (outcome.state, outcome.result, outcome.error.code), ("unrecorded", "late", "fenced")
        )

    def test_a_lost_grant_is_not_taken_for_somebody_elses_work(self):
        self.assertRaises(Unavailable, ship, self.losing_first_answer("/v1/claims"), fail)

    def test_interrupted_work_is_held(self):
        with self.assertRaises(KeyboardInterrupt):
            ship(self.semel, lambda _: fail(KeyboardInterrupt()), lease=0.3, on_expiry="hold")
        self.await_state("unknown")

    def test_a_result_that_is_not_json_leaves_the_work_done(self):
        self.assertIsInstance(ship(self.semel, lambda _: {1, 2}).error, Malformed)
        self.assertEqual(ship(self.semel, fail).state, "done")

    def test_a_result_that_is_too_large_leaves_the_work_done(self):
        self.assertEqual(ship(self.semel, lambda _: "x" * 2**20).error.code, "too_large")
        self.assertEqual(ship(self.semel, fail).state, "done")

    def test_a_coroutine_is_not_taken_for_a_result(self):
        async def work(_grant):
            return 1

        self.assertRaises(TypeError, ship, self.semel, work)
