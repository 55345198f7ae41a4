package dev.arbitro.core.scorekeeping;

import static dev.arbitro.core.scorekeeping.ScoreWords.WORDS;

import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.Players;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The players whom an entry brings into the chat. Naming them lets a slip be seen before it has a season of its own. */
public record Newcomers(List<Participant> players, List<Likeness> likenesses) {

    /** A new name that is a letter or two from a known one, or the start of it. */
    public record Likeness(Participant newcomer, Participant known) {}

    public static <G extends KeptGame<G>> Newcomers to(G after, Optional<G> stored, GameLog log) {
        List<Participant> before = stored.map(KeptGame::participants).orElse(List.of());
        List<Participant> added = new ArrayList<>(after.isDiscarded() ? List.of() : after.participants());
        added.removeAll(before);
        if (added.isEmpty()) {
            return new Newcomers(List.of(), List.of());
        }
        Players known = log.players();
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

    private static boolean looksLike(Participant newcomer, Participant known) {
        String typed = Participant.idOf(newcomer.name());
        String name = Participant.idOf(known.name());
        return Spelling.isTypoOf(typed, name) || (typed.length() > 1 && name.startsWith(typed));
    }

    <G extends KeptGame<G>> GameRuling<G> announcedIn(GameRuling<G> ruling) {
        return players.isEmpty()
                ? ruling
                : ruling.wordedAs(() -> announcedIn(ruling.reply()))
                        .withFields(json -> json.field(
                                "newPlayers",
                                players.stream().map(Participant::name).toList()));
    }

    private Reply announcedIn(Reply reply) {
        Reply.Builder announced = reply.toBuilder()
                .note(WORDS.say(
                        "players.new",
                        Text.and(players.stream().map(Participant::shown).toList()),
                        players.size()));
        if (!likenesses.isEmpty()) {
            List<Text> doubts = likenesses.stream()
                    .map(like -> WORDS.say(
                            "players.alike",
                            like.newcomer().shown(),
                            like.known().shown()))
                    .toList();
            announced.title(Text.concat(Text.join(" ", doubts), Text.of(" "), reply.title()));
        }
        return announced.build();
    }
}
