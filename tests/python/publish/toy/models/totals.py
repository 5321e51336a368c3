import os
import time
from pathlib import Path


def model(dbt, session):
    dbt.config(tags=["published"])
    # Lets a test hold a build open.
    while not Path(os.environ.get("WAIT_FOR", ".")).exists():
        time.sleep(0.05)
    return dbt.ref("swings").aggregate("sum(hr)::integer as hr")
