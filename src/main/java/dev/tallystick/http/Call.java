package dev.tallystick.http;

import static java.util.Objects.requireNonNullElse;

import dev.tallystick.refusal.Refusal;
import io.javalin.http.Context;
import jakarta.servlet.Servlet;
import java.io.IOException;
import java.io.InputStream;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HexFormat;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.jspecify.annotations.Nullable;

/** One request. */
public final class Call {
  public static final int BODY_LIMIT = 16 * 1024;
  public static final int HEAVY_BODY_LIMIT = 4 * 1024 * 1024;

  /** The request attribute in which a servlet finds the {@link Caller}. */
  public static final String CALLER = "caller";

  private static final Duration HEAVY_WAIT = Duration.ofSeconds(2);
  private static final String BEARER = "Bearer ";

  private final Context context;
  private final @Nullable String publicUrl;
  private final Semaphore heavy;
  private boolean holdsHeavy;
  private @Nullable Caller caller;

  Call(Context context, @Nullable String publicUrl, Semaphore heavy) {
    this.context = context;
    this.publicUrl = publicUrl;
    this.heavy = heavy;
  }

  public Caller caller() {
    if (caller == null) {
      String authorization = header("Authorization");
      boolean isBearer =
          authorization != null && authorization.regionMatches(true, 0, BEARER, 0, BEARER.length());
      caller =
          new Caller(
              publicUrl != null
                  ? publicUrl
                  : "http://" + requireNonNullElse(context.host(), "localhost:" + context.port()),
              client(),
              authorization != null && isBearer
                  ? authorization.substring(BEARER.length()).strip()
                  : authorization);
    }
    return caller;
  }

  private String client() {
    var peer =
        (InetSocketAddress)
            ServletContextRequest.getServletContextRequest(context.req())
                .getConnectionMetaData()
                .getRemoteSocketAddress();
    InetAddress address = peer.getAddress();
    return address instanceof Inet6Address
        ? HexFormat.of().formatHex(address.getAddress(), 0, 8)
        : address.getHostAddress();
  }

  public String path(String name) {
    return context.pathParam(name);
  }

  public @Nullable String header(String name) {
    return context.header(name);
  }

  public Format prefers(Format fallback) {
    return Format.preferred(header("Accept"), fallback);
  }

  public Input query() {
    return Input.ofQuery(context.queryString());
  }

  /** The body as a JSON object, whatever type it claims to be. */
  public Input body() {
    return Input.ofBody(bytes(BODY_LIMIT));
  }

  /** A body that carries statements. Only a few large ones are read and worked on at a time. */
  public Input heavyBody() {
    return Input.ofBody(bytes(HEAVY_BODY_LIMIT));
  }

  /** The body, which can be read once. */
  public byte[] bytes(int limit) {
    long declared = context.req().getContentLengthLong();
    if (declared > limit) {
      throw tooLarge(limit);
    }
    try {
      InputStream in = context.bodyInputStream();
      int light = Math.min(limit, BODY_LIMIT);
      byte[] head = in.readNBytes(declared >= 0 && declared <= light ? (int) declared : light + 1);
      if (head.length <= light) {
        return head;
      }
      if (limit == light) {
        throw tooLarge(limit);
      }
      awaitHeavyTurn();
      byte[] rest = in.readNBytes(limit + 1 - head.length);
      if (head.length + rest.length > limit) {
        throw tooLarge(limit);
      }
      return ByteBuffer.allocate(head.length + rest.length).put(head).put(rest).array();
    } catch (IOException cutOff) {
      throw Refusal.Kind.BAD_INPUT.because(
          "bad_body", "The body did not arrive whole. Send the request again.");
    }
  }

  private void awaitHeavyTurn() {
    try {
      holdsHeavy = heavy.tryAcquire(HEAVY_WAIT.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
    }
    if (!holdsHeavy) {
      throw Refusal.Kind.TOO_MANY
          .because("busy", "The arena is working on other large requests. Try again in a moment.")
          .retryAfter(HEAVY_WAIT);
    }
  }

  public static Refusal tooLarge(int limit) {
    return Refusal.Kind.TOO_LARGE
        .because("body_too_large", "Send a body of at most " + limit + " bytes.")
        .with("limit", limit);
  }

  void finish() {
    if (holdsHeavy) {
      heavy.release();
    }
  }

  /** Whether this came over loopback to an arena with no public address of its own. */
  public boolean isLocal() {
    var own =
        (InetSocketAddress)
            ServletContextRequest.getServletContextRequest(context.req())
                .getConnectionMetaData()
                .getLocalSocketAddress();
    return publicUrl == null && own.getAddress().isLoopbackAddress();
  }

  /** What a library's servlet answers to this call, whose body has been read already. */
  public Reply through(Servlet servlet, byte[] body) {
    context.req().setAttribute(CALLER, caller());
    return ServletBridge.answer(servlet, context, body);
  }
}
