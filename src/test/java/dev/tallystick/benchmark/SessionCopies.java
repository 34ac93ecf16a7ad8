package dev.tallystick.benchmark;

import dev.tallystick.arena.players.Player;
import dev.tallystick.arena.sessions.Turn;
import dev.tallystick.server.Services;
import dev.tallystick.shelf.Place;
import dev.tallystick.shelf.RecordFiles;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;

/** Fills a folder with stored sessions, kept replies and the games that insights count. */
final class SessionCopies {
  static final Place SESSIONS = Place.session("sessions");

  /** What would lapse in minutes or hours is held this long, so that a kept folder stays full. */
  private static final Duration HELD = Duration.ofDays(10);

  private static final int DAYS = 15;

  private SessionCopies() {}

  static String sessionId(int number) {
    return Copies.id("session", number);
  }

  /** These are copied under new keys as they are, since only their owners would open them. */
  static void fillSessions(Filling filling, int sessions, int replies) throws IOException {
    filling.arena().post("/api/games/birb-flight/start", Map.of("store", true));
    filling
        .arena()
        .with("Idempotency-Key", UUID.randomUUID().toString())
        .post("/api/players", Map.of("name", "Resent"));
    Instant lapses = Instant.now().plus(HELD);
    RecordFiles.Plain session = filling.sample(SESSIONS).until(lapses);
    RecordFiles.Plain reply = filling.sample(Place.session("replies")).until(lapses);
    Copies.each(sessions, number -> filling.files().write(session.under(sessionId(number))));
    Copies.each(
        replies, number -> filling.files().write(reply.under(Copies.hash("reply", number))));
  }

  /** Each game is by a different player or visitor. */
  static void fillInsights(Filling filling, int games) throws IOException {
    Services services = filling.services();
    Player player = services.players().enrol("Counted", Player.AI, "").player();
    Turn start = ManyResults.begin(services, player, "birb-flight");
    services
        .insights()
        .played(
            services
                .sessions()
                .move(
                    start.session(),
                    new SoloCalls("birb-flight")
                        .reference(start.run().seed())
                        .actions()
                        .subList(0, 1)),
            "");
    services.insights().reported(UUID.randomUUID(), UUID.randomUUID(), "birb-flight", true, "");

    RecordFiles.Plain played = filling.sample(Place.session("api-activity"));
    String hashed = played.key().substring(player.id().length() + 1);
    var api = new Stencil(played, player.id(), hashed);
    var active = new Stencil(filling.sample(Place.session("active-sessions")), player.id(), hashed);
    RecordFiles.Plain reported = filling.sample(Place.session("browser-activity"));
    var browser = new Stencil(reported, Copies.text(reported, "/who"), reported.key());
    Copies.each(
        games,
        number -> {
          Duration age = Duration.ofDays(number % DAYS);
          String session = Copies.hash("counted", number).substring(0, hashed.length());
          String visitor = Copies.hash("visitor", number).substring(0, hashed.length());
          filling.files().write(api.copy(age, ResultCopies.playerId(number), session));
          filling
              .files()
              .write(active.copy(HELD.negated(), ResultCopies.playerId(number), session));
          filling.files().write(browser.copy(age, visitor, session));
        });
  }
}
