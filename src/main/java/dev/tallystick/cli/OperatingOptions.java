package dev.tallystick.cli;

import dev.tallystick.http.Networks;
import dev.tallystick.http.Server;
import dev.tallystick.refusal.Refusal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How {@code serve} sits behind a proxy and beside a monitor. */
final class OperatingOptions {
  private static final int LONGEST_NOTICE = 300;

  @Option(
      names = "--trusted-proxy",
      paramLabel = "RANGE",
      defaultValue = "${env:TALLYSTICK_TRUSTED_PROXY:-}",
      description = "Addresses or CIDR ranges whose X-Forwarded headers are believed.")
  List<String> proxies = new ArrayList<>();

  @Option(
      names = "--metrics-from",
      paramLabel = "RANGE",
      defaultValue = "${env:TALLYSTICK_METRICS_FROM:-127.0.0.0/8,::1}",
      description = "Addresses or CIDR ranges that may read /metrics (loopback).")
  List<String> scrapers = new ArrayList<>();

  @Option(
      names = "--drain-seconds",
      paramLabel = "SECONDS",
      defaultValue = "${env:TALLYSTICK_DRAIN_SECONDS:-0}",
      description = "How long to go on serving after SIGTERM while /readyz says no (0).")
  int drainSeconds;

  Server.Address address(String host, int port, @Nullable String publicUrl) {
    return new Server.Address(
        host,
        port,
        publicUrl,
        Networks.read("--trusted-proxy", proxies),
        Networks.read("--metrics-from", scrapers));
  }

  Duration notice() {
    if (drainSeconds < 0 || drainSeconds > LONGEST_NOTICE) {
      throw Refusal.Kind.BAD_INPUT.because(
          "bad_option", "Set --drain-seconds from 0 to " + LONGEST_NOTICE + ".");
    }
    return Duration.ofSeconds(drainSeconds);
  }
}
