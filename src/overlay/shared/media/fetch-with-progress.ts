/** A `fetch` that tells what share of its body has left, which only XMLHttpRequest can. */
export function fetchWithProgress(onProgress: (share: number) => void) {
  return (url: string, init: RequestInit = {}): Promise<Response> => {
    // XMLHttpRequest cannot keep cookies from its own origin.
    if (init.credentials === 'omit') return fetch(url, init);

    return new Promise((resolve, reject) => {
      init.signal?.throwIfAborted();
      const request = new XMLHttpRequest();
      request.open(init.method ?? 'POST', url);
      for (const [name, value] of new Headers(init.headers)) request.setRequestHeader(name, value);
      request.withCredentials = init.credentials === 'include';
      request.upload.onprogress = ({ loaded, total }) => total > 0 && onProgress(loaded / total);
      request.onload = () =>
        resolve(new Response(request.responseText || null, { status: request.status }));
      request.onerror = request.onabort = reject;
      init.signal?.addEventListener('abort', () => request.abort());
      request.send(init.body as XMLHttpRequestBodyInit);
    });
  };
}
