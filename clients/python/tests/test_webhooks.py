import math
import os
import queue

from support import PATIENCE, Case

from semel_client import WebhookError, verify_webhook

# The vector that Standard Webhooks publishes.
SECRET = "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw"
BODY = '{"test": 2432232314}'
HEADERS = {
    "Webhook-Id": "msg_p5jXN8AQM9LWM0D4loKWxJek",
    "Webhook-Timestamp": "1614265330",
    "Webhook-Signature": "v1,other v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=",
}


class Webhooks(Case):
    def test_semels_own_webhook_is_verified(self):
        requests = queue.Queue()
        url = self.serve(lambda request, body: requests.put((request.headers, body)) or (200, {}, b""))
        self.semel.send({"type": "hook", "to": [{"addresses": {"hook": url}}], "data": {"name": "Zoë"}})
        headers, body = requests.get(timeout=PATIENCE)

        webhook = verify_webhook([SECRET, os.environ["WEBHOOK_SECRET"]], headers, body)

        self.assertEqual((webhook["id"], webhook["data"]), (headers["webhook-id"], {"name": "Zoë"}))
        self.assertRaises(WebhookError, verify_webhook, SECRET, headers, body)

    def test_the_published_vector_passes_only_whole_and_in_time(self):
        self.assertEqual(verify_webhook(SECRET, HEADERS, BODY, tolerance=math.inf)["test"], 2432232314)
        self.assertRaises(WebhookError, verify_webhook, SECRET, HEADERS, BODY)
        self.assertRaises(WebhookError, verify_webhook, SECRET, HEADERS, BODY + " ", tolerance=math.inf)
        for name in HEADERS:
            for value in ["", "1", "é", "nan"]:
                with self.assertRaises(WebhookError):
                    verify_webhook(SECRET, {**HEADERS, name: value}, BODY, tolerance=math.inf)

    def test_an_empty_secret_verifies_nothing(self):
        self.assertRaises(ValueError, verify_webhook, "whsec_", HEADERS, BODY)
