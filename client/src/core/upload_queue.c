#include "core/upload_queue.h"

#include <stdlib.h>

void voltex__upload_queue_push(upload_queue *queue, upload_job *job)
{
    job->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = job;
    queue->last = job;
}

upload_job *voltex__upload_queue_pop(upload_queue *queue)
{
    upload_job *job = queue->first;
    if (job)
        queue->first = job->next;
    return job;
}

void voltex__upload_queue_free(upload_queue *queue)
{
    while (queue->first)
        free(voltex__upload_queue_pop(queue));
}
