package dev.tallystick.api.admin;

import dev.tallystick.http.Input;
import java.util.function.Function;

/**
 * One thing that the operator can have a running arena do.
 *
 * @param name the last part of its path, and its subcommand
 * @param action carries it out, and says in a sentence what was done
 */
public record Order(String name, Function<Input, String> action) {
  public static String path(String name) {
    return "/api/admin/" + name;
  }
}
