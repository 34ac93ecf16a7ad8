package dev.tallystick.http;

import dev.tallystick.refusal.Refusal;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Where an adapter adds its routes. Every route is counted against a rate, and its errors are
 * caught.
 */
public final class Routes {
  public static final String FAULT =
      "The arena has a fault. Try again later, and tell its operator.";
  private static final Logger LOG = LoggerFactory.getLogger(Routes.class);

  /** One protocol's routes, or the pages'. */
  public interface Adapter {
    void addTo(Routes routes);
  }

  /** Answers a call, or throws a {@link Refusal}. */
  public interface Action {
    Reply answer(Call call);
  }

  /** Puts a refusal in one protocol's own form. */
  public interface Explainer {
    Reply explain(Call call, Refusal refusal);
  }

  record Shared(
      RoutesConfig config,
      Limits limits,
      Metrics metrics,
      Function<Context, Call> calls,
      List<String> added) {}

  private final Shared shared;
  private final @Nullable Limit rate;
  private final Explainer explainer;

  Routes(Shared shared) {
    this(shared, Limit.REQUESTS, (call, refusal) -> Reply.error(refusal));
  }

  private Routes(Shared shared, @Nullable Limit rate, Explainer explainer) {
    this.shared = shared;
    this.rate = rate;
    this.explainer = explainer;
  }

  /** Routes counted against another rate than the general one, or against none. */
  public Routes limitedBy(@Nullable Limit other) {
    return new Routes(shared, other, explainer);
  }

  public Routes explainedBy(Explainer other) {
    return new Routes(shared, rate, other);
  }

  public void get(String path, Action action) {
    add(HandlerType.GET, path, action);
    handle(HandlerType.HEAD, path, action);
  }

  public void post(String path, Action action) {
    add(HandlerType.POST, path, action);
  }

  public void add(HandlerType method, String path, Action action) {
    shared.added().add(method.name() + " " + path);
    handle(method, path, action);
  }

  private void handle(HandlerType method, String path, Action action) {
    Metrics.Route counted = shared.metrics().route(method.name(), path);
    shared.config().addHttpHandler(method, path, context -> serve(context, path, counted, action));
  }

  private void serve(Context context, String path, Metrics.Route counted, Action action) {
    Call call = shared.calls().apply(context);
    call.exchange().countAs(counted);
    Reply reply;
    try {
      if (rate != null) {
        shared.limits().take(rate, call.caller().client());
      }
      reply = action.answer(call);
    } catch (Refusal refusal) {
      reply = explainer.explain(call, refusal);
      Object wait = refusal.details().get("retryAfter");
      reply = wait == null ? reply : reply.header("Retry-After", wait.toString());
    } catch (RuntimeException fault) {
      reply = fault(path, fault);
    } finally {
      call.finish();
    }
    reply.send(context);
  }

  /** Logs where it happened but not the exception's message, which may quote a token. */
  public static void logFault(String route, Throwable fault) {
    LOG.error(
        "{} in {} at {}",
        fault.getClass().getName(),
        route,
        Stream.of(fault.getStackTrace()).limit(12).toList());
  }

  static Reply fault(String route, Throwable fault) {
    logFault(route, fault);
    return Reply.json(Map.of("error", FAULT, "code", "internal_error")).status(500);
  }
}
