package dev.tallystick.arena.playground;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tallystick.arena.players.BlockedNames;
import dev.tallystick.proof.errands.Post;
import dev.tallystick.refusal.Refusal;
import dev.tallystick.shelf.Drawer;
import dev.tallystick.shelf.Place;
import dev.tallystick.shelf.Shelf;
import dev.tallystick.signing.Entropy;
import dev.tallystick.signing.Json;
import java.text.Normalizer;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The places where anyone writes under any name: guestbook, dead drop, questions and rooms. */
public final class MessageBoards {
  private static final String EVERY = "every";
  private static final Pattern SLUG = Pattern.compile("[a-z0-9][a-z0-9-]{0,63}");
  private static final int SLUG_WORDS = 40;

  /** A room is kept under its slug, and any other post under its id. */
  private record Kept(Note note, Instant lapses) implements Timeline.Listed {
    boolean opensRoom() {
      return note.place().kind() == Post.Kind.ROOM_OPENING;
    }

    @Override
    public String postId() {
      return note.id();
    }

    @Override
    public List<String> lists() {
      Post.Where place = note.place();
      return List.of(EVERY, list(place.kind(), place.kind() == Post.Kind.ROOM ? place.at() : null));
    }
  }

  private final int most;
  private final Shelf shelf;
  private final PostSigner signer;
  private final Allowance allowance;
  private final Drawer<Kept> kept;
  private final Timeline<Kept> timeline;

  /** For writes, which are signed even where there is no shelf to keep them. */
  private final Drawer<Kept> optionalKept;

  MessageBoards(Shelf shelf, PostSigner signer, Allowance allowance, int most) {
    this.most = most;
    this.shelf = shelf;
    this.signer = signer;
    this.allowance = allowance;
    this.kept =
        shelf
            .drawer(Place.lasting("posts"), Kept.class, most, Kept::lapses)
            .needingShelf(Playground.CARRIED);
    this.optionalKept = kept.optional();
    this.timeline = new Timeline<>(shelf, kept);
  }

  private static String list(Post.Kind kind, @Nullable String room) {
    return room == null ? kind.name() : kind.name() + " " + room;
  }

  /**
   * Signs a post and, where there is a shelf, shows it. Its text is its fields in RFC 8785 form.
   */
  public SignedPost post(
      Writer writer, String typedName, Post.Where place, Map<String, String> fields) {
    String name = signer.name(typedName, Note.LONGEST_NAME);
    optionalKept.requireRoom();
    allowance.take(writer);
    SignedPost signed = signer.sign(writer, name, place, new String(Json.canonical(fields), UTF_8));
    Post post = signed.post();
    optionalKept.create(
        place.kind() == Post.Kind.ROOM_OPENING ? requireNonNull(place.at()) : post.id(),
        new Kept(Note.of(post, fields), Playground.lapses(post)));
    return signed;
  }

  /** Keeps a public slot's replaced value as a post, if there is room, for {@link #everyLead}. */
  void preserve(Slot replaced) {
    if (kept.count() < most) {
      kept.create(replaced.postId(), new Kept(replaced.note(), replaced.lapses()));
    }
  }

  /** The post that this one replies to, unless it is gone. */
  public Optional<Note> parentOf(Note reply) {
    return Optional.ofNullable(reply.fields().get("in_reply_to"))
        .flatMap(kept::getUnlessDamaged)
        .map(Kept::note);
  }

  /** The new room's slug is the post's place. */
  public SignedPost openRoom(Writer writer, String name, String goal) {
    String words =
        Normalizer.normalize(goal, Normalizer.Form.NFKD)
            .replaceAll("\\p{M}", "")
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]+", "-");
    words = words.substring(0, Math.min(words.length(), SLUG_WORDS)).replaceAll("^-|-$", "");
    String slug = (words.isEmpty() ? "room" : words) + "-" + Entropy.id().substring(0, 12);
    return post(writer, name, new Post.Where(Post.Kind.ROOM_OPENING, slug), Map.of("goal", goal));
  }

  /** Without a shelf, nobody checks that the room and the post in {@code in_reply_to} exist. */
  public SignedPost postInRoom(
      Writer writer, String name, String typedSlug, Map<String, String> fields) {
    String slug = slug(typedSlug);
    var place = new Post.Where(Post.Kind.ROOM, slug);
    optionalKept.expect(slug, Kept::opensRoom, () -> noRoom(typedSlug));
    String parent = fields.get("in_reply_to");
    if (parent != null) {
      optionalKept.expect(
          parent,
          post -> post.note().place().equals(place),
          () ->
              Refusal.Kind.BAD_INPUT.because(
                  "unknown_post",
                  "Send as \"in_reply_to\" the id of a post in this room, or leave it out."));
    }
    SignedPost signed = post(writer, name, place, fields);
    keepOpen(slug, signed.post());
    return signed;
  }

  /** A room lasts as long as its last post, and a post does not outlive its room's takedown. */
  private void keepOpen(String slug, Post post) {
    Instant lapses = Playground.lapses(post);
    optionalKept.amend(
        slug,
        () -> {
          kept.remove(post.id());
          return noRoom(slug);
        },
        room -> room.lapses().isBefore(lapses) ? new Kept(room.note(), lapses) : room);
  }

  /** The post that opened a room. */
  public Note room(String typedSlug) {
    shelf.require(Playground.CARRIED);
    return kept.get(slug(typedSlug))
        .filter(Kept::opensRoom)
        .map(Kept::note)
        .orElseThrow(() -> noRoom(typedSlug));
  }

  /** The posts of the guestbook, the dead drop or the questions, or the openings of rooms. */
  public Page<Note> read(Post.Kind kind, PageRange range) {
    return Page.of(range, leads(list(kind, null), range));
  }

  public Page<Note> readRoom(Note room, PageRange range) {
    return Page.of(range, leads(list(Post.Kind.ROOM, room.place().at()), range));
  }

  Stream<Page.Lead<Note>> everyLead(PageRange range) {
    return leads(EVERY, range);
  }

  private Stream<Page.Lead<Note>> leads(String list, PageRange range) {

    return timeline.leads(list, range, signer.now(), Kept::note);
  }

  public Note find(String id) {
    return Optional.of(id)
        .filter(PostIds.SHAPE.asMatchPredicate())
        .flatMap(kept::get)
        .map(Kept::note)
        .orElseThrow(
            () ->
                Refusal.Kind.NOT_FOUND.because(
                    "unknown_post",
                    "No post has the id "
                        + Refusal.quote(id)
                        + ". Copy it from a list. A room and a slot have orders of their own."));
  }

  /** A room's opening and its posts. */
  public List<Note> wholeRoom(String typedSlug) {
    return Stream.concat(
            Stream.of(room(typedSlug)), notes(timeline.keys(list(Post.Kind.ROOM, slug(typedSlug)))))
        .toList();
  }

  /** A name's posts, with everyone's posts in the rooms that it opened. */
  Stream<Note> underName(String name) {
    return kept
        .search(
            (key, post) ->
                Stream.of(post.note()).filter(note -> BlockedNames.alike(note.name(), name)))
        .stream()
        .flatMap(
            note ->
                note.place().kind() == Post.Kind.ROOM_OPENING
                    ? wholeRoom(requireNonNull(note.place().at())).stream()
                    : Stream.of(note))
        .distinct();
  }

  private Stream<Note> notes(List<String> keys) {
    return keys.stream().flatMap(key -> kept.getUnlessDamaged(key).stream()).map(Kept::note);
  }

  public void takeDown(String id) {
    find(id);
    kept.remove(id);
  }

  /** Gives how many posts went with it. The room goes first, so that none can follow. */
  public int takeDownRoom(String typedSlug) {
    String slug = slug(typedSlug);
    String list = list(Post.Kind.ROOM, slug);
    if (timeline.keys(list).isEmpty()) {
      room(slug);
    }
    kept.remove(slug);
    List<String> posts = timeline.keys(list);
    posts.forEach(kept::remove);
    return posts.size();
  }

  int takeDownName(String name) {
    int removed = 0;
    for (String key : kept.keys("")) {
      Note note = kept.getUnlessDamaged(key).map(Kept::note).orElse(null);
      if (note != null && BlockedNames.alike(note.name(), name)) {
        if (note.place().kind() == Post.Kind.ROOM_OPENING) {
          removed += takeDownRoom(key);
        }
        kept.remove(key);
        removed++;
      }
    }
    return removed;
  }

  private static String slug(String typed) {
    String slug = typed.strip().toLowerCase(Locale.ROOT);
    if (!SLUG.matcher(slug).matches()) {
      throw noRoom(typed);
    }
    return slug;
  }

  private static Refusal noRoom(String slug) {
    return Refusal.Kind.NOT_FOUND.because(
        "unknown_room",
        "There is no room "
            + Refusal.quote(slug)
            + ". List the rooms, or open one, at /api/meet/rooms.");
  }
}
