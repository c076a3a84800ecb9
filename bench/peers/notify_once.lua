-- KEYS: the window's key, the stream. ARGV: the event. Answers 1 if it was queued, 0 for a duplicate.
if redis.call('SET', KEYS[1], '1', 'NX', 'EX', '60') then
  redis.call('XADD', KEYS[2], '*', 'event', ARGV[1])
  return 1
end
return 0
