package dev.arbitro.game.standings.players;

import static dev.arbitro.game.standings.wording.StandingsWords.WORDS;
import static dev.arbitro.game.standings.wording.StandingsWords.refusal;

import dev.arbitro.core.Command;
import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Notice;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.Period;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.game.standings.admin.Changes;
import dev.arbitro.game.standings.tally.Scores;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code /players}: lists a chat's players, and says which names and accounts are one. */
public final class PlayersCommand implements Command {

    private static final Usage USAGE = Usage.of(
            "players",
            "change",
            WORDS,
            List.of("alias Annina Anna", ""),
            Usage.Trait.WORKS_BARE,
            Usage.Trait.KEEPS_SCORE,
            Usage.Trait.HEAVY);
    private static final Pattern PICKING = Pattern.compile("pick (\\w+)( \".+\")?");
    private static final List<String> VERBS = List.of("me", "alias", "rename", "merge", "unmerge");

    private final List<League> leagues;

    public PlayersCommand(List<League> leagues) {
        this.leagues = leagues;
    }

    /** Whether it is a merge, which {@code /standings} takes too. */
    public static boolean merges(Input input) {
        return PlayersQuery.SCANNER.scan(input).stream()
                .filter(term -> !term.isSilent())
                .limit(1)
                .anyMatch(first -> first.is(PlayersWord.MERGE) || first.is(PlayersWord.RENAME));
    }

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        Changes changes = Changes.by(request, input);
        if (changes.isRepeat()) {
            return Notice.alreadyDone();
        }
        PlayersQuery query = PlayersQuery.read(input, request);
        Linker linker = new Linker(changes, request.players(), request);
        List<Word> names = query.names();
        if (query.verb().isEmpty() || query.picks()) {
            PlayersRuling list = PlayersRuling.of(leagues, Scores.seenBy(request, Period.ALWAYS), query.page());
            return query.verb()
                    .filter(PlayersWord::isPicked)
                    .map(verb -> list.asking(
                            verb,
                            names.stream()
                                    .map(linker::identity)
                                    .filter(one -> PlayerText.isSafe(one.name()))
                                    .toList()))
                    .orElseGet(list::whole);
        }
        return switch (query.verb().get()) {
            case ALIAS -> linker.alias(names.get(0), names.get(1));
            case MERGE -> linker.merge(names.get(0), names.get(1));
            case RENAME -> linker.rename(names.get(0), names.get(1));
            case UNMERGE -> linker.unmerge(names.get(0));
            case I_AM -> linker.claim(names.get(0));
            default ->
                refusal(CommonError.BAD_OPTION, 0, "players.standings")
                        .withRepair(() -> Fix.of(
                                "/standings " + names.stream().map(Word::text).collect(Collectors.joining(" vs "))));
        };
    }

    @Override
    public Optional<String> amend(Input input, String change) {
        String line = input.text().replaceFirst(" ?page:\\d+$", "");
        Matcher picking = PICKING.matcher(line);
        if (change.matches("page:\\d+")) {
            return Optional.of((line + " " + change).strip());
        }
        if (change.equals("players") || PICKING.matcher(change).matches()) {
            return Optional.of(change.equals("players") ? "" : change);
        }
        if (!change.startsWith(PlayersRuling.NAME_BUTTON) || !picking.matches()) {
            return Optional.empty();
        }
        String name = NameFinder.quoted(change.substring(PlayersRuling.NAME_BUTTON.length()));
        String first = Objects.requireNonNullElse(picking.group(2), "");
        return PlayersWord.VOCABULARY.meaningsOf(picking.group(1)).stream()
                .flatMap(meaning -> meaning instanceof PlayersWord verb ? Stream.of(verb) : Stream.empty())
                .findAny()
                .map(verb -> verb.names() == 2 && first.isEmpty()
                        ? line + " " + name
                        : switch (verb) {
                            case RECORD -> "/standings player:" + name;
                            case VERSUS -> "/standings" + first + " vs " + name;
                            default -> verb.spelling() + first + " " + name;
                        });
    }

    @Override
    public Hints hints(Input input, Request request) {
        boolean hasVerb = input.words().size() > 1 || VERBS.contains(input.text());
        return Hints.words(
                Optional.of(WORDS.say("players.hint")),
                hasVerb
                        ? request.players().all().stream()
                                .map(Participant::name)
                                .toList()
                        : VERBS);
    }
}
