package dev.tallystick.benchmark;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.javalin.Javalin;

/** The yardstick: a bare Javalin that parses a JSON body and writes it back. */
public final class Echo {
  static final String PATH = "/echo";

  private Echo() {}

  public static void main(String[] args) {
    var mapper = new ObjectMapper();
    Javalin server =
        Javalin.create(
                config ->
                    config.routes.post(
                        PATH,
                        request ->
                            request
                                .contentType("application/json")
                                .result(
                                    mapper.writeValueAsBytes(
                                        mapper.readTree(request.bodyAsBytes())))))
            .start("127.0.0.1", 0);
    System.out.println("The echo is listening on http://127.0.0.1:" + server.port());
  }
}
