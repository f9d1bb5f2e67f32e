import pytest

from tests.app.test_languages import speak  # noqa: F401

_FOREIGN = [pytest.param(language, marks=pytest.mark.slow) for language in ("de", "es", "fr")]


@pytest.fixture(params=["en", *_FOREIGN])
def language(request, speak):  # noqa: F811
    """Runs the test in each language. The everyday suite has only the English run."""
    speak(request.param)
    return request.param
