package dev.tallystick.shelf;

/**
 * Where one kind of record is kept.
 *
 * @param name lower-case letters and hyphens
 */
public record Place(String name, Place.Keep keep) {
  /** How hard a record is held on to. */
  public enum Keep {
    /** On disk before the reply, and part of a backup. */
    LASTING,
    /** Outlives a killed process. It is left out of backups, since a restore would rewind it. */
    SESSION
  }

  public static Place lasting(String name) {
    return new Place(name, Keep.LASTING);
  }

  public static Place session(String name) {
    return new Place(name, Keep.SESSION);
  }

  /** A key can grant access, so a log or a report has only enough of it to find the record. */
  String hint(String key) {
    return name + "/" + key.substring(0, Math.min(key.length(), 12)) + "*";
  }
}
