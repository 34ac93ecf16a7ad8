package dev.tallystick.api.arena;

import dev.tallystick.http.Reply;
import dev.tallystick.http.Routes;
import dev.tallystick.http.VerifyCall;
import dev.tallystick.signing.KeyRing;
import java.time.InstantSource;

/** What a stranger needs in order to check the arena's word. */
public final class TrustRoutes implements Routes.Adapter {
  private record Health(String status, String kid) {}

  private final KeyRing ring;
  private final InstantSource clock;
  private final VerifyCall verify;

  public TrustRoutes(KeyRing ring, InstantSource clock, VerifyCall verify) {
    this.ring = ring;
    this.clock = clock;
    this.verify = verify;
  }

  @Override
  public void addTo(Routes routes) {
    routes
        .limitedBy(null)
        .get("/healthz", call -> Reply.json(new Health("ok", ring.at(clock.instant()).kid())));
    routes.get("/.well-known/jwks.json", call -> Reply.json(ring.publicKeys().jwks()));
    routes.post("/api/verify", call -> Reply.json(verify.verify(call.heavyBody())));
  }
}
