package dev.tallystick.http;

import dev.tallystick.refusal.Refusal;
import java.util.Arrays;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/**
 * A request's body, gathered before its route runs. No thread waits for a part that is late. A body
 * counts against the backlog while it arrives. From then on a heavy one needs a place in the heavy
 * lane, whether or not its route reads it.
 *
 * <p>Jetty's {@code EagerContentHandler} also reads ahead, but it cannot count bytes against the
 * {@link Backlog}. Its {@code SizeLimitHandler} answers 413 before any route runs, whereas here the
 * route is given the refusal, so that each protocol can put it in its own form.
 */
final class Upload {
  private static final byte[] NOTHING = {};

  /**
   * A body past this size may take 100 MB to parse, check and answer. It takes three turns of the
   * usual four, so that two are never worked on together.
   */
  static final int LARGEST_FOR_ONE_TURN = 256 * 1024;

  private static final int TURNS_FOR_A_LARGE_BODY = 3;

  private enum State {
    ARRIVING,
    WHOLE,
    TOO_LARGE,
    NO_PLACE,
    NO_MEMORY,
    BROKEN,
    CUT_OFF
  }

  private final Request request;
  private final Backlog backlog;
  private final Lane heavy;
  private final Headroom headroom;
  private final Runnable route;
  private Lane.@Nullable Place place;
  private Backlog.@Nullable Hold hold;
  private State state = State.ARRIVING;
  private byte[] bytes = NOTHING;
  private int size;
  private boolean dropping;

  Upload(Request request, Backlog backlog, Lane heavy, Headroom headroom, Runnable route) {
    this.request = request;
    this.backlog = backlog;
    this.heavy = heavy;
    this.headroom = headroom;
    this.route = route;
  }

  /** Runs the route once the body is whole or refused. If it is already, this thread runs it. */
  void gather() {
    long declared = request.getLength();
    if (declared > Call.HEAVY_BODY_LIMIT) {
      settle(State.TOO_LARGE);
      route.run();
    } else if (declared <= 0 && !request.getHeaders().contains(HttpHeader.TRANSFER_ENCODING)) {
      settle(State.WHOLE);
      route.run();
    } else {
      resume();
    }
  }

  private void resume() {
    if (readAvailable()) {
      route.run();
    }
  }

  private void cutOff() {
    if (settle(State.CUT_OFF)) {
      request.getContext().execute(route);
    }
  }

  /** True if this call settled the body, that is, found it whole or refused it. */
  private boolean readAvailable() {
    while (true) {
      Backlog.Hold waiting;
      int taken;
      boolean late;
      synchronized (this) {
        if (state != State.ARRIVING) {
          return false;
        }
        Content.Chunk chunk = request.read();
        late = chunk == null;
        State next = chunk == null ? State.ARRIVING : append(chunk);
        if (next != State.ARRIVING) {
          return settle(next);
        }
        if (!late && size <= Call.BODY_LIMIT) {
          continue;
        }
        if (hold == null) {
          hold = backlog.hold(this::cutOff);
        }
        waiting = hold;
        taken = bytes.length;
      }
      // This may cut off other uploads, which takes their locks, so ours must not be held.
      waiting.resize(taken);
      if (late) {
        demandMore();
        return false;
      }
    }
  }

  private synchronized void demandMore() {
    if (state == State.ARRIVING) {
      // Jetty may call back at once, under this lock.
      request.demand(() -> request.getContext().execute(this::resume));
    }
  }

  private State append(Content.Chunk chunk) {
    if (Content.Chunk.isFailure(chunk)) {
      return chunk.getFailure() instanceof TimeoutException ? State.CUT_OFF : State.BROKEN;
    }
    try {
      int more = chunk.remaining();
      if (more > Call.HEAVY_BODY_LIMIT - size) {
        return State.TOO_LARGE;
      }
      dropping = dropping || !hasRoomFor(more);
      if (dropping) {
        // The rest is still read, because many clients see no reply until they have sent it all.
        bytes = NOTHING;
        size += more;
        return chunk.isLast() ? State.NO_MEMORY : State.ARRIVING;
      }
      if (size + more > bytes.length) {
        // The array grows only as bytes arrive, because a client can declare any length for free.
        long most = request.getLength() < 0 ? Call.HEAVY_BODY_LIMIT : request.getLength();
        bytes = Arrays.copyOf(bytes, (int) Math.max(size + more, Math.min(most, 2L * size)));
      }
      size += chunk.get(bytes, size, more);
      return chunk.isLast() ? State.WHOLE : State.ARRIVING;
    } finally {
      chunk.release();
    }
  }

  /** The heap is measured when a body first grows large, unless other bodies would be counted. */
  private boolean hasRoomFor(int more) {
    if (size + more <= LARGEST_FOR_ONE_TURN) {
      return true;
    }
    if (size <= LARGEST_FOR_ONE_TURN && heavy.working() == 0) {
      headroom.measure();
    }
    return headroom.fits(Math.max(size + more, request.getLength()));
  }

  private synchronized boolean settle(State end) {
    if (state != State.ARRIVING) {
      return false;
    }
    state = end;
    if (end == State.WHOLE && size > Call.BODY_LIMIT) {
      place = heavy.join().orElse(null);
      state = place == null ? State.NO_PLACE : end;
    }
    if (state != State.WHOLE) {
      bytes = NOTHING;
    } else if (place != null) {
      headroom.addToLane(size);
    }
    if (hold != null) {
      hold.release();
    }
    return true;
  }

  /**
   * The body, or the refusal of it. A heavy one first waits for its turn. It takes no lock, because
   * once the body is settled only the route's thread changes anything.
   */
  byte[] bytes(int limit) {
    if (state == State.TOO_LARGE || size > limit || request.getLength() > limit) {
      throw Call.tooLarge(limit);
    }
    if (state == State.NO_PLACE) {
      throw heavy.busy();
    }
    if (state == State.NO_MEMORY) {
      throw headroom.tooLittle();
    }
    if (state == State.CUT_OFF) {
      throw Refusal.Kind.BAD_INPUT.because(
          "slow_body",
          "The body came too slowly. Send it again, whole within %d seconds."
              .formatted(backlog.deadline().toSeconds()));
    }
    if (state != State.WHOLE) {
      throw Refusal.Kind.BAD_INPUT.because(
          "bad_body", "The body did not arrive whole. Send the request again.");
    }
    if (place != null) {
      awaitTurns(place);
    }
    if (size < bytes.length) {
      bytes = Arrays.copyOf(bytes, size);
    }
    return bytes;
  }

  /** Once a large body has its turns, no other is being worked on, so the heap can be measured. */
  private void awaitTurns(Lane.Place queued) {
    if (size <= LARGEST_FOR_ONE_TURN) {
      queued.awaitTurns(1);
      return;
    }
    queued.awaitTurns(TURNS_FOR_A_LARGE_BODY);
    headroom.measure();
    if (!headroom.fits(size)) {
      throw headroom.tooLittle();
    }
  }

  /** Frees the body and its place in the lane, so that a reply that waits holds neither. */
  synchronized void discard() {
    bytes = NOTHING;
    if (place != null) {
      place.leave();
      place = null;
      headroom.addToLane(-size);
    }
  }
}
