"""Tells the player that the coach is at work, if its answer is slow to come."""

from PySide6.QtCore import QTimer

from hearts_qt.controllers.workers.task_worker import TaskWorker
from hearts_qt.models.table.prompt import PromptModel

# After a longer silence the table looks stuck, or the last hint reads as the answer.
_SILENT_WAIT_MS = 700


class ThinkingNotice(QTimer):
    """Start it just after the worker's task. It stops when that task answers or ends."""

    def __init__(self, text: str, prompts: PromptModel, worker: TaskWorker) -> None:
        super().__init__(worker, singleShot=True, interval=_SILENT_WAIT_MS)
        self.timeout.connect(lambda: prompts.advise(text))
        worker.yielded.connect(self.stop)
        worker.busy_changed.connect(self.stop)
