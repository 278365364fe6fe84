/** Posts a message, and waits for the one that answers it. It rejects if the worker fails. */
export function askWorker<Answer>(worker: Worker, message: unknown): Promise<Answer> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Answer>): void => resolve(data);
    worker.onerror = (event: ErrorEvent): void => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.postMessage(message);
  });
}
