package dev.tallystick.arena.playground;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tallystick.arena.players.BlockedNames;
import dev.tallystick.game.Sha256;
import dev.tallystick.proof.errands.Post;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.shelf.Drawer;
import dev.tallystick.shelf.Place;
import dev.tallystick.shelf.Shelf;
import dev.tallystick.signing.Json;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The slots of names that have keys. Every slot is encrypted on the shelf. */
public final class Lockers {
  private static final Pattern LABEL = Pattern.compile("[A-Za-z0-9_-][A-Za-z0-9._-]{0,63}");

  private final PostSigner signer;
  private final NameKeys names;
  private final Allowance allowance;
  private final Consumer<Slot> onReplaced;
  private final Drawer<Slot> slots;
  private final Timeline<Slot> timeline;

  /** For writes, which are signed even where there is no shelf to keep them. */
  private final Drawer<Slot> optionalSlots;

  Lockers(
      Shelf shelf,
      PostSigner signer,
      NameKeys names,
      Allowance allowance,
      int most,
      Consumer<Slot> onReplaced) {
    this.onReplaced = onReplaced;
    this.signer = signer;
    this.names = names;
    this.allowance = allowance;
    this.slots =
        shelf
            .drawer(Place.lasting("slots"), Slot.class, most, Slot::lapses)
            .encrypted()
            .needingShelf(Playground.CARRIED);
    this.optionalSlots = slots.optional();
    this.timeline = new Timeline<>(shelf, slots);
  }

  public SignedPost put(
      Writer writer, NameKeys.Keyed owner, String label, JsonNode value, boolean shown) {
    requireLabel(label);
    String text = value.isTextual() ? value.textValue() : Json.text(value);
    if (text.codePointCount(0, text.length()) > Note.LONGEST_TEXT || !Json.isWellFormed(text)) {
      throw Refusal.Kind.BAD_INPUT.because(
          "bad_field",
          "Send \"value\" as at most "
              + Note.LONGEST_TEXT
              + " characters of text or JSON, with no lone surrogate.");
    }
    var place = new Post.Where(shown ? Post.Kind.PUBLIC_SLOT : Post.Kind.PRIVATE_SLOT, label);
    String name = owner.name();
    if (optionalSlots.get(key(name, label)).isEmpty()) {
      optionalSlots.requireRoom();
    }
    allowance.take(writer);
    names.holdSlot(name, folded(label), signer.now().plus(Playground.RETENTION));
    try {
      return keep(new Slot(signer.sign(writer, name, place, text), text, !value.isTextual()));
    } catch (Refusal unwritten) {
      recount(name, label);
      throw unwritten;
    }
  }

  /** The deletion stays on the shelf in the value's place, since it can break a seal. */
  public SignedPost delete(Writer writer, NameKeys.Keyed owner, String label) {
    requireLabel(label);
    var place = new Post.Where(Post.Kind.SLOT_DELETION, label);
    optionalSlots.expect(key(owner.name(), label), Lockers::isFilled, () -> noSlot(label));
    SignedPost signed = keep(new Slot(signer.sign(writer, owner.name(), place, ""), null, false));
    names.holdSlot(owner.name(), folded(label), null);
    return signed;
  }

  /** Of two writes that race, the later stands, as it does for the judge. */
  private SignedPost keep(Slot slot) {
    while (true) {
      Drawer.Held<Slot> held = optionalSlots.hold(key(slot.post().name(), slot.label()));
      if (held.value()
          .filter(other -> Post.IN_ORDER.compare(other.post(), slot.post()) > 0)
          .isPresent()) {
        break;
      }
      if (optionalSlots.swap(held, slot)) {
        // A takedown keeps the post's id, and must leave no copy.
        held.value().filter(old -> !old.postId().equals(slot.postId())).ifPresent(onReplaced);
        break;
      }
    }
    return slot.signed();
  }

  /** The latest write or deletion of a slot, public or private, made with a seat or without. */
  public Optional<Slot> latest(String name, String label) {
    return slots.get(key(name, label));
  }

  public Slot own(NameKeys.Keyed owner, String label) {
    return latest(owner.name(), label).filter(Lockers::isFilled).orElseThrow(() -> noSlot(label));
  }

  private static Refusal noSlot(String label) {
    return Refusal.Kind.NOT_FOUND.because(
        "unknown_slot", "This name has no slot " + Refusal.quote(label) + ". Write it with PUT.");
  }

  public Slot shown(String name, String label) {
    return latest(name, label)
        .filter(Slot::shown)
        .orElseThrow(
            () ->
                Refusal.Kind.NOT_FOUND.because(
                    "unknown_slot",
                    "That name has no such public slot. See /api/locker/index for those that there are."));
  }

  /** The slots of one name or, with null, of all, by the time of their latest writes. */
  public Page<Slot> index(@Nullable String name, PageRange range) {
    return Page.of(
        range,
        timeline.leads(
            name == null ? Slot.EVERY : NameKeys.id(name), range, signer.now(), slot -> slot));
  }

  public Page<Note> publicSlots(PageRange range) {
    return Page.of(range, publicLeads(range));
  }

  Stream<Page.Lead<Note>> publicLeads(PageRange range) {
    return timeline.leads(Slot.PUBLIC, range, signer.now(), Slot::note);
  }

  /** Removes a public slot's value. Its statement stays, for a verdict. */
  public void takeDown(String name, String label) {
    blank(shown(name, label));
  }

  List<Slot> underName(String name) {
    return slots.search(
        (key, slot) ->
            isFilled(slot) && BlockedNames.alike(slot.post().name(), name)
                ? Stream.of(slot)
                : Stream.empty());
  }

  int takeDownName(String name) {
    List<Slot> found = underName(name);
    found.forEach(this::blank);
    return found.size();
  }

  private void blank(Slot slot) {
    keep(new Slot(slot.signed(), null, false));
    recount(slot.post().name(), slot.label());
  }

  /** Counts a slot against its name if it has a value now, and frees it if not. */
  private void recount(String name, String label) {
    Optional<Slot> filled = optionalSlots.get(key(name, label)).filter(Lockers::isFilled);
    names.holdSlot(name, folded(label), filled.map(Slot::lapses).orElse(null));
  }

  private static boolean isFilled(Slot slot) {
    return slot.text() != null;
  }

  private static String key(String name, String label) {
    return NameKeys.id(name) + "-" + Sha256.hex(folded(label)).substring(0, 32);
  }

  private static String folded(String label) {
    return label.toLowerCase(Locale.ROOT);
  }

  private static void requireLabel(String label) {
    if (!LABEL.matcher(label).matches() || folded(label).equals("index")) {
      throw Refusal.Kind.BAD_INPUT.because(
          "bad_slot",
          "Name a slot with 1 to 64 letters, digits, hyphens, underscores and dots. It cannot start with a dot, or be \"index\".");
    }
  }
}
