"""Reads /metrics with Prometheus's own parser, chosen by the Content-Type as Prometheus chooses it."""

import os
import unittest
from urllib.request import urlopen

from prometheus_client.openmetrics import parser

URL = os.environ["ARBITER_URL"]


class Metrics(unittest.TestCase):
    def test_counters_are_found_and_alerts_start_at_zero(self):
        urlopen(f"{URL}/v1/mwchess/adjudicate?move=e4").close()
        with urlopen(f"{URL}/metrics") as answer:
            self.assertEqual(answer.headers.get_content_type(), "application/openmetrics-text")
            families = {family.name: family for family in parser.text_string_to_metric_families(answer.read().decode())}
        self.assertEqual(families["arbiter_request_duration_seconds"].type, "histogram")
        self.assertEqual(families["arbiter_verdicts"].type, "counter")
        self.assertGreater(sum(sample.value for sample in families["arbiter_verdicts"].samples), 0)
        internal = [sample for sample in families["arbiter_refusals"].samples if sample.labels["code"] == "internal"]
        self.assertEqual({sample.value for sample in internal}, {0})
