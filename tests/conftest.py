import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder, or depends on the machine's language."""
    monkeypatch.setenv("VOEVODA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("VOEVODA_LANG", "en")
    return tmp_path / "home"
