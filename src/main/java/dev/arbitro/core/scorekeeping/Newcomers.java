package dev.arbitro.core.scorekeeping;

import static dev.arbitro.core.scorekeeping.ScoreWords.WORDS;

import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.log.Entries;
import dev.arbitro.core.log.Fields;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.Mend;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.WhoIsWho;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Checksum;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The players whom an entry brings into the chat. Naming them lets a slip be seen before it has a season of its own. */
public record Newcomers(List<Participant> players, List<Likeness> likenesses) {

    private static final int MAX_BUTTONS = 3;

    /** A new name that is a letter or two from a known one, or the start of it. */
    public record Likeness(Participant newcomer, Participant known) {

        /** Gives the entry that brought the newcomer in to the player who was meant. */
        <G extends KeptGame<G>> GameRuling<G> mend(
                G game, GameKind<G> kind, BiFunction<G, String, GameRuling<G>> recorder) {
            Line line = game.standing().stream()
                    .filter(one -> Fields.read(one.text()).players("").contains(newcomer))
                    .findFirst()
                    .orElseThrow();
            G draft = game.draft(new Entries.Gap(Mend.Kind.EDIT, line.number()));
            String meant = Fields.withPlayers(line.text(), player -> player.equals(newcomer) ? known : player);
            return recorder.apply(draft, kind.replayer(draft).apply(line.saying(meant)));
        }
    }

    public static <G extends KeptGame<G>> Newcomers to(G after, Optional<G> stored, GameLog log) {
        List<Participant> before = stored.map(KeptGame::participants).orElse(List.of());
        List<Participant> added = new ArrayList<>(after.isDiscarded() ? List.of() : after.participants());
        added.removeAll(before);
        if (added.isEmpty()) {
            return new Newcomers(List.of(), List.of());
        }
        WhoIsWho known = log.players();
        // Nobody meant a player whom the same entry brings in too, or whom it replaces.
        List<Participant> notMeant = new ArrayList<>(before);
        notMeant.removeAll(after.participants());
        notMeant.addAll(added);
        added.removeIf(player -> known.withId(player.id()).isPresent());
        return new Newcomers(
                added,
                added.stream()
                        .flatMap(newcomer -> known.all().stream()
                                .filter(other -> looksLike(newcomer, other)
                                        && notMeant.stream().noneMatch(one -> known.areOne(one, other)))
                                .limit(1)
                                .map(other -> new Likeness(newcomer, other)))
                        .toList());
    }

    /** A new name, with the first of these that it may be a slip for: "Brunno (Bruno?)". */
    public static Text doubted(Participant newcomer, Stream<Participant> known) {
        return known.filter(other -> looksLike(newcomer, other))
                .findFirst()
                .map(other -> Text.concat(newcomer.shown(), Text.of(" ("), other.shown(), Text.of("?)")))
                .orElseGet(newcomer::shown);
    }

    private static boolean looksLike(Participant newcomer, Participant known) {
        String typed = Participant.idOf(newcomer.name());
        String name = Participant.idOf(known.name());
        return Spelling.isTypoOf(typed, name) || (typed.length() > 1 && name.startsWith(typed));
    }

    <G extends KeptGame<G>> GameRuling<G> announcedIn(GameRuling<G> ruling, GameKind<G> kind) {
        return players.isEmpty()
                ? ruling
                : ruling.wordedAs(() -> announcedIn(ruling.reply(), new BoardButtons<>(kind, ruling.game())))
                        .withFields(json -> json.field(
                                "newPlayers",
                                players.stream().map(Participant::name).toList()));
    }

    /** The title says what was stored. A doubt comes straight after it, and its button before the others. */
    private Reply announcedIn(Reply reply, BoardButtons<?> buttons) {
        List<Participant> seated = buttons.game().participants();
        Reply doubts = Reply.titled(reply.title())
                .paragraph(likenesses.stream()
                        .map(like -> WORDS.say(
                                        "players.alike",
                                        like.newcomer().shown(),
                                        like.known().shown())
                                .bold())
                        .toList())
                .actions(likenesses.stream()
                        .limit(MAX_BUTTONS)
                        .map(like -> buttons.to(
                                WORDS.say("button.meant", like.known().shown()), pathTo(like, seated)))
                        .toList())
                .build();
        Text names = Text.and(players.stream().map(this::named).toList());
        return new Reply(
                reply.title(),
                Stream.concat(doubts.sections().stream(), reply.sections().stream())
                        .toList(),
                Stream.concat(reply.notes().stream(), Stream.of(WORDS.say("players.new", names, players.size())))
                        .toList(),
                reply.picture(),
                reply.commandLine(),
                Stream.concat(doubts.actions().stream(), reply.actions().stream())
                        .toList(),
                reply.file());
    }

    /** The note has the doubt too, because only notes are kept when confirmations share a message. */
    private Text named(Participant newcomer) {
        return doubted(
                newcomer,
                likenesses.stream()
                        .filter(like -> like.newcomer().equals(newcomer))
                        .map(Likeness::known));
    }

    private static String pathTo(Likeness like, List<Participant> seated) {
        return "" + MendPath.RESPELL + Step.keyOf(seated.indexOf(like.newcomer()))
                + Checksum.of(like.known().id());
    }

    /** The likeness whose button has this path. */
    static Optional<Likeness> likenessAt(String path, KeptGame<?> game, WhoIsWho known) {
        List<Participant> seated = game.participants();
        return seated.stream()
                .flatMap(newcomer -> known.all().stream().map(other -> new Likeness(newcomer, other)))
                .filter(like -> pathTo(like, seated).equals(path))
                .findAny();
    }
}
