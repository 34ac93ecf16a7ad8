package dev.tallystick.shelf;

import org.jspecify.annotations.Nullable;

/** Keeps an index in memory in step with a drawer. It starts from the drawer's {@link Snapshot}. */
public final class Follower<S> {
  /**
   * What is built from the summaries of a drawer's records. They come in any order and from any
   * thread, but never two at once.
   */
  public interface Mirror<S> {
    /** The key's record now has this summary, or with null there is no sound record. */
    void set(String key, @Nullable S summary);

    /** As {@link #set}, for a key that the index has not had since it was cleared. */
    default void load(String key, @Nullable S summary) {
      set(key, summary);
    }

    void clear();
  }

  private final Object owner;
  private final Drawer<?> drawer;
  private final Snapshot<?, S> snapshot;
  private final Mirror<S> mirror;
  private @Nullable String cursor;

  /** The index must be read only under the lock of {@code owner}, which catching up takes too. */
  public <T> Follower(
      Object owner, Drawer<T> drawer, Summariser<T, S> summariser, Mirror<S> mirror) {
    this.owner = owner;
    this.drawer = drawer;
    this.snapshot = drawer.snapshot(summariser);
    this.mirror = mirror;
    drawer.shelf().followedBy(this);
  }

  /** Takes in every change acknowledged so far, by any process. A damaged record is left out. */
  public void catchUp() {
    synchronized (owner) {
      Store.Changes changes = drawer.changedSince(cursor);
      if (changes.whole()) {
        cursor = null;
        mirror.clear();
        snapshot.refresh(this::load);
      } else if (!changes.keys().isEmpty()) {
        Readers.share(
            changes.keys(), changes.keys().size(), key -> set(key, snapshot.summaryOf(key)));
      }
      cursor = changes.cursor();
    }
  }

  private synchronized void set(String key, @Nullable S summary) {
    mirror.set(key, summary);
  }

  private synchronized void load(String key, @Nullable S summary) {
    mirror.load(key, summary);
  }

  /** It works from the shelf and not from the index, so it holds up no request. */
  void saveSnapshot() {
    snapshot.save();
  }
}
