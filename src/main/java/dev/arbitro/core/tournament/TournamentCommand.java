package dev.arbitro.core.tournament;

import static dev.arbitro.core.tournament.format.TournamentWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Post;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.LoggedGame;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.scorekeeping.Mends;
import dev.arbitro.core.scorekeeping.Tap;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.tournament.format.CommonVerb;
import dev.arbitro.core.tournament.format.Format;
import dev.arbitro.core.tournament.format.Tournament;
import dev.arbitro.core.tournament.format.Verb;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** {@code /tournament}: runs one event in a place, in any game that has a {@link Format}. */
public final class TournamentCommand implements Command {

    private final List<Format<?>> formats;
    private final Usage usage;

    /** A {@code start} that asks for no format gets the first. */
    public TournamentCommand(List<Format<?>> formats) {
        this.formats = formats;
        this.usage = Usage.of(
                        Tournament.COMMAND,
                        "entry",
                        WORDS,
                        formats.stream().map(Format::example).toList(),
                        Usage.Trait.WORKS_BARE,
                        Usage.Trait.KEEPS_SCORE,
                        Usage.Trait.HEAVY)
                .withSubcommands(Stream.of(
                                Stream.of(CommonVerb.values()).map(verb -> usageOf(verb, WORDS)),
                                formats.stream()
                                        .flatMap(format ->
                                                format.verbs().stream().map(verb -> usageOf(verb, format.words()))),
                                Mends.usages())
                        .flatMap(Function.identity())
                        .toList());
    }

    private static Usage usageOf(Verb verb, Bundle words) {
        return Usage.of(
                verb.id(),
                verb.takes() == Verb.Takes.NOTHING ? "options" : "players",
                words,
                List.of(),
                Usage.Trait.WORKS_BARE);
    }

    @Override
    public Usage usage() {
        return usage;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        return new TournamentTurn(formats, request).rule(input);
    }

    @Override
    public Optional<String> amend(Input input, String change) {
        return Tap.read(change)
                .map(Tap::word)
                .or(() -> formats.stream()
                        .flatMap(format -> format.lineOf(change).stream())
                        .findAny());
    }

    /** A reply to a board is an entry if it says what happened to whom. "Fine" is only a remark. */
    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        boolean isEntry = Mends.isMend(correction)
                || latest(request)
                        .map(tournament -> new OrderReader(tournament.format(), tournament.participants(), request)
                                .sketch(correction))
                        .filter(parts -> parts.move().isPresent()
                                || (parts.verb().access() != Verb.Access.READS
                                        && !parts.names().isEmpty()))
                        .isPresent();
        return isEntry ? List.of(References.inGameOf(input, correction)) : List.of();
    }

    @Override
    public Hints hints(Input input, Request request) {
        return latest(request)
                .filter(unused -> !OrderReader.isStart(input))
                .map(tournament -> Hints.words(
                        Optional.empty(),
                        tournament.participants().stream()
                                .map(Participant::name)
                                .toList()))
                .orElse(Hints.NONE);
    }

    @Override
    public List<Post> posts(LoggedGame game, Request request) {
        TournamentKind kind = new TournamentKind(formats, request);
        return kind.posts(kind.read(game.number(), game.entries()));
    }

    private Optional<Tournament> latest(Request request) {
        return request.caller().flatMap(unused -> new TournamentKind(formats, request).latest());
    }
}
