-- For wrk: sends the requests in a file in turn, and counts the replies with an unexpected status.
-- The file holds raw HTTP requests, each after a line that gives its length.
local requests, sent, threads = {}, 0, {}
unexpected = 0

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  local file = assert(io.open(args[1], "rb"))
  for length in file:lines() do
    table.insert(requests, file:read(tonumber(length)))
  end
  sent = tonumber(args[2])
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end

function response(status)
  if status < 200 or status > 299 then
    unexpected = unexpected + 1
  end
end

function done(summary, latency)
  local errors = summary.errors
  local failed = errors.connect + errors.read + errors.write + errors.timeout
  for _, thread in ipairs(threads) do
    failed = failed + thread:get("unexpected")
  end
  print(string.format(
    '{"requests": %d, "seconds": %f, "errors": %d, "median_ms": %f, "p99_ms": %f}',
    summary.requests, summary.duration / 1e6, failed, latency:percentile(50) / 1e3, latency:percentile(99) / 1e3
  ))
end
