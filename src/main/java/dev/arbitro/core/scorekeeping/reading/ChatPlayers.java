package dev.arbitro.core.scorekeeping.reading;

import static dev.arbitro.core.scorekeeping.reading.EntryWord.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.WhoIsWho;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Clip;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Who an entry's names can be. */
public final class ChatPlayers {

    private ChatPlayers() {}

    /** For an entry that may bring in a player: those who are seated, and then all whom the chat knows. */
    public static NameFinder including(List<Participant> seated, Request request) {
        WhoIsWho chat = request.players();
        Set<Participant> present = seated.stream().map(chat::of).collect(Collectors.toSet());
        Stream<Participant> regulars = chat.all().stream()
                .filter(player -> !present.contains(player) && (!player.isAccount() || goesByName(player, request)));
        return new NameFinder(request, Stream.concat(seated.stream(), regulars).toList());
    }

    /** Two accounts may share a name, and one that the line mentions may have a new one. */
    private static boolean goesByName(Participant account, Request request) {
        WhoIsWho chat = request.players();
        boolean isRenamed = chat.identitiesOf(account).size() == 1
                && request.mentions().containsKey(account.id().replaceAll("\\D", ""))
                && !request.displayName(account.id()).equals(account.name());
        return chat.hasOwnName(account)
                && !isRenamed
                && account.name().codePoints().anyMatch(Character::isLetter);
    }

    /** The player that a term names, unless that cannot be stored or shown as a name. */
    public static Participant usable(Term term) {
        Name name = term.as(Name.class).orElseThrow();
        Participant player = name.player();
        if (name.isKnown() || player.isAccount()) {
            return new Participant(player.id(), Clip.to(Participant.MAX_NAME_LENGTH, player.name()));
        }
        requireUsable(player.name(), term.word());
        return player;
    }

    /** Refuses a new name that cannot be stored or shown. */
    public static void requireUsable(String name, Word typed) {
        if (name.length() > Participant.MAX_NAME_LENGTH
                || !PlayerText.isSafe(name)
                || name.matches("[\\d\\p{Punct} ]+")) {
            throw refusal(typed, "player.unusable", typed.quoted(), Participant.MAX_NAME_LENGTH)
                    .toException();
        }
    }

    /** Who "me" is: the player whom the sender's account is, unless only that name is seated. Empty where a sender has no account. */
    public static Optional<Participant> sender(List<Participant> seated, Request request) {
        Request.Caller caller = request.requireCaller();
        Participant account =
                Participant.of("<@" + caller.user() + ">", caller.envelope().senderName());
        if (account.name().isEmpty() || !account.isAccount()) {
            return Optional.empty();
        }
        WhoIsWho chat = request.players();
        Participant player = chat.isAlias(account.id()) ? chat.of(account) : account;
        return seated.stream()
                .filter(one -> chat.areOne(one, player))
                .findFirst()
                .or(() -> seated.stream()
                        .filter(one -> one.id().equals(Participant.idOf(player.name())))
                        .findFirst())
                .or(() -> Optional.of(player));
    }

    /** Refuses the second naming of a player. */
    public static Refusal twice(Word name, Participant player) {
        return refusal(name, "player.twice", player.shown());
    }

    /** Refuses a name that is not seated. Its repair is the one seated name that it is near to; else it asks who was meant. */
    public static Refusal stranger(Word name, List<Participant> seated, Request request) {
        List<String> near =
                new NameFinder(request, seated).namesNear(name.text()).toList();
        return refusal(
                        name,
                        "player.unknown",
                        name.quoted(),
                        Text.and(seated.stream().map(Participant::shown).toList()))
                .withRepairs(() -> near.size() == 1
                        ? List.of(Fix.replacing(name, near.get(0)))
                        : seated.stream()
                                .filter(player -> near.isEmpty() || near.contains(player.name()))
                                .map(player -> Fix.choice(
                                        player.shown(),
                                        Fix.replacing(name, player.name()).line()))
                                .toList());
    }

    private static Refusal refusal(Word name, String key, Object... arguments) {
        return Refusal.of(ScoreError.BAD_PLAYER, name.position(), WORDS.say(key, arguments));
    }
}
