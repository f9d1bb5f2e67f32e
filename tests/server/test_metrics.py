from prometheus_client.parser import text_string_to_metric_families

from hearts_qt.protocol import notices, requests


def test_every_promised_series_is_there_and_counts(standalone):
    venue = standalone()
    ada, _ = venue.game(2)
    venue.waiting_room()
    venue.player("Cy").ask(requests.Queue("beginner", "classic"), notices.Queued)
    ada.refusal(requests.Rematch(True))

    page = venue.get("/metrics")[1]

    families = {each.name: each for each in text_string_to_metric_families(page)}
    found = {(s.name, *s.labels.items()): s.value for f in families.values() for s in f.samples}
    expected = {
        ("hearts_connections",): 4,
        ("hearts_queued",): 1,
        ("hearts_tables", ("stage", "waiting")): 1,
        ("hearts_tables", ("stage", "playing")): 1,
        ("hearts_tables", ("stage", "over")): 0,
        ("hearts_games_started_total",): 1,
        ("hearts_games_finished_total",): 0,
        ("hearts_bot_failures_total",): 0,
        ("hearts_refusals_total", ("reason", "not_now")): 1,
    }
    assert {series: found.get(series) for series in expected} == expected
    assert found["hearts_commits_total",] > 0
    assert {"hearts_moves", "hearts_endings"} <= set(families)
