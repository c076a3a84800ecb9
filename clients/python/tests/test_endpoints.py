import time
import uuid

from support import Case, eventually

from semel_client import Refused, Semel, Unanswered, WebhookError, verify_webhook

LONG_AGO = "2020-01-01T00:00:00Z"


class Endpoints(Case):
    def receiver(self, delay=0):
        """A URL, and the headers and body of each request that it takes."""
        requests = []

        def answer(request, body):
            requests.append((request.headers, body))
            time.sleep(delay)
            return 200, {}, b"thanks"

        return self.serve(answer), requests

    def test_an_endpoint_is_added_changed_and_deleted_in_its_tenant_alone(self):
        url, _ = self.receiver()
        acme = self.semel.for_tenant(f"Ärzte {uuid.uuid4()}")
        endpoint = acme.create_endpoint(url, types=["task.*"], headers={"X-Team": "7"}, rate="10/s")
        self.assertEqual(endpoint.pop("secret"), acme.get_endpoint_secret(endpoint["id"]))
        self.assertEqual(acme.list_endpoints(), [endpoint])
        self.assertIsNone(self.semel.get_endpoint(endpoint["id"]))

        acme.update_endpoint(endpoint["id"], {"rate": None, "headers": {"X-Team": None}})
        self.assertEqual(acme.get_endpoint(endpoint["id"]), {**endpoint, "rate": None, "headers": {}})
        acme.delete_endpoint(endpoint["id"])
        self.assertEqual(acme.list_endpoints(), [])

    def test_both_secrets_sign_until_the_old_one_is_ended(self):
        url, requests = self.receiver()
        endpoint = self.semel.create_endpoint(url)
        second = self.semel.rotate_endpoint_secret(endpoint["id"])
        attempt = self.semel.test_endpoint(endpoint["id"], type="task.done")
        self.assertEqual((attempt["verdict"], attempt["response"]), ("delivered", "thanks"))
        for secret in endpoint["secret"], second:
            self.assertEqual(verify_webhook(secret, *requests[0])["type"], "task.done")

        third = self.semel.rotate_endpoint_secret(endpoint["id"], keep="0s")
        self.semel.test_endpoint(endpoint["id"])
        self.assertEqual(verify_webhook(third, *requests[1])["type"], "semel.test")
        self.assertRaises(WebhookError, verify_webhook, [endpoint["secret"], second], *requests[1])

    def test_what_came_while_it_was_disabled_is_recovered(self):
        url, requests = self.receiver()
        endpoint = self.semel.create_endpoint(url)
        self.semel.update_endpoint(endpoint["id"], {"enabled": False})
        receipt = self.semel.send({"type": "task.done"})
        with self.assertRaises(Refused) as refusal:
            self.semel.recover_endpoint(endpoint["id"], since=LONG_AGO)
        self.assertEqual(refusal.exception.code, "endpoint_disabled")

        self.semel.update_endpoint(endpoint["id"], {"enabled": True})
        self.assertEqual(self.semel.recover_endpoint(endpoint["id"], since=LONG_AGO)["skipped"], 0)
        request = eventually(lambda: requests)[0]
        self.assertEqual(verify_webhook(endpoint["secret"], *request)["event"], receipt["event"])

    def test_a_test_outwaits_a_slow_endpoint(self):
        endpoint = self.semel.create_endpoint(self.receiver(delay=0.6)[0])
        hasty = Semel(tenant=self.tenant, timeout=0.3)
        self.assertEqual(hasty.test_endpoint(endpoint["id"])["verdict"], "delivered")

    def test_a_lost_answer_adds_no_twin(self):
        with self.assertRaises(Unanswered):
            self.losing_first_answer("/v1/endpoints").create_endpoint(self.receiver()[0])
        self.assertEqual(len(self.semel.list_endpoints()), 1)

    def test_a_portal_token_opens_its_tenants_endpoints(self):
        self.semel.create_endpoint(self.receiver()[0])
        portal = self.semel.create_portal_token(ttl="5m")
        self.assertTrue(portal["url"].endswith(f"/portal#token={portal['token']}"))
        self.assertEqual(Semel(key=portal["token"]).list_endpoints(), self.semel.list_endpoints())

    def test_mistakes_are_caught_before_a_request(self):
        self.assertRaises(ValueError, self.semel.for_tenant, None)
        self.assertRaises(ValueError, self.semel.delete_endpoint, "..")
        self.assertRaises(TypeError, self.semel.create_endpoint, self.receiver()[0], types="task.*")
