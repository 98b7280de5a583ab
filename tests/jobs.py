"""Jobs for the server's workers, which cannot import a test's own module."""

import os

from voevoda.app import workers


def policy_after_a_report(brief, progress):
    workers.BRIEF = brief
    progress(None)
    return os.sched_getscheduler(0)
