from opgen.compiler.job import Job
from opgen.driver import Device, Executable


def executable_for(job: Job, device: Device, bundles: object = ()) -> Executable:
    from opgen.compiler import pipeline

    return device.load(pipeline.compile_job(job, device.target))
