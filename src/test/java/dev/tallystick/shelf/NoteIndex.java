package dev.tallystick.shelf;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** An index of notes, which counts the records that it had to read. */
final class NoteIndex implements Summariser<OnAShelf.Note, Long>, Follower.Mirror<Long> {
  private final Map<String, Long> summaries = new HashMap<>();
  private final AtomicInteger reads = new AtomicInteger();
  private final Follower<Long> follower;

  NoteIndex(Drawer<OnAShelf.Note> notes) {
    follower = new Follower<>(this, notes, this, this);
  }

  Map<String, Long> load() {
    follower.catchUp();
    return summaries;
  }

  int reads() {
    return reads.get();
  }

  @Override
  public Long summarise(String key, OnAShelf.Note note) {
    reads.incrementAndGet();
    return note.number() + note.until().getEpochSecond();
  }

  @Override
  public void pack(Long summary, Packer out) throws IOException {
    out.writeLong(summary);
  }

  @Override
  public Long unpack(String key, Unpacker in) throws IOException {
    return in.readLong();
  }

  @Override
  public void set(String key, Long summary) {
    summaries.compute(key, (same, old) -> summary);
  }

  @Override
  public void clear() {
    summaries.clear();
  }
}
