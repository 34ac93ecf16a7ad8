package dev.tallystick.shelf;

import dev.tallystick.testing.RedisServer;
import java.io.IOException;
import org.junit.jupiter.api.AutoClose;

class RedisStoreTest extends StoreContract {
  @AutoClose final RedisServer server = RedisServer.start();

  RedisStoreTest() throws IOException {}

  @Override
  Store open() {
    return server.store();
  }
}
