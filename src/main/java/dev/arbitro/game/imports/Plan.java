package dev.arbitro.game.imports;

import dev.arbitro.core.Effect;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Setting;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.log.LogHead;
import dev.arbitro.core.log.Reach;
import dev.arbitro.core.records.Importer;
import dev.arbitro.game.imports.sheet.Draft;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** What importing a file comes to. A game's entry is made only as it is stored, since all together would not fit the heap. */
final class Plan {
    private static final int FAULTS_NAMED = 5;

    /** The games that are new, by day. */
    final List<Draft> games = new ArrayList<>();

    /** How many of them each league has. */
    final Map<League, Integer> leagues = new LinkedHashMap<>();

    /** The first few. */
    final List<Draft.Fault> faults = new ArrayList<>();

    final LocalDate today;
    final int known;
    final int othersOnItsDays;
    private int faulty;

    private final Request.Caller caller;
    private final LogHead head;
    private final Map<Importer, Importer.Scorer> scorers;

    private record Candidate(Draft draft, League league, long key) {}

    Plan(List<Draft> drafts, Map<Importer, Importer.Scorer> scorers, LogHead head, Request request) {
        this.caller = request.requireCaller();
        this.today = request.today();
        this.head = head;
        this.scorers = scorers;
        Duplicates duplicates = new Duplicates(request.players());
        List<Candidate> sound = new ArrayList<>();
        for (Draft draft : drafts) {
            try {
                draft.fault().ifPresentOrElse(this::note, () -> sound.add(candidate(draft, duplicates)));
            } catch (RefusalException fault) {
                note(new Draft.Fault(draft.line(), fault.refusal()));
            }
        }
        duplicates.search(caller.log(), request.settings().find(Setting.MONEY).orElse(Reach.CHANNEL));
        for (Candidate candidate : sound) {
            if (!duplicates.takeStored(candidate.key())) {
                games.add(candidate.draft());
                leagues.merge(candidate.league(), 1, Integer::sum);
            }
        }
        games.sort(Comparator.comparing(draft -> draft.day().orElse(today)));
        known = sound.size() - games.size();
        othersOnItsDays = duplicates.others();
    }

    private Candidate candidate(Draft draft, Duplicates duplicates) {
        List<FinalScore> scores = scored(draft, 0).scores();
        League league = leagueOf(draft, scores);
        return new Candidate(
                draft, league, duplicates.expect(league, scores, draft.day().isPresent()));
    }

    static League leagueOf(Draft draft, List<FinalScore> scores) {
        return draft.importer().leagues().stream()
                .filter(league -> league.id().equals(scores.get(0).league()))
                .findAny()
                .orElseThrow();
    }

    private void note(Draft.Fault fault) {
        if (faulty++ < FAULTS_NAMED) {
            faults.add(fault);
        }
    }

    int faulty() {
        return faulty;
    }

    Importer.Scored scored(Draft draft, int number) {
        return Objects.requireNonNull(scorers.get(draft.importer())).score(draft.game(today), number);
    }

    /** The number that its first game gets. */
    int firstGame() {
        return head.lastGame() + 1;
    }

    Effect effect() {
        return new Effect.AppendAll(
                head.revision(),
                () -> IntStream.range(0, games.size()).mapToObj(this::append).iterator());
    }

    private Effect.Append append(int index) {
        Draft draft = games.get(index);
        int number = firstGame() + index;
        Importer.Scored scored = scored(draft, number);
        LogEntry entry = caller.entry(scored.entry().get(), head).unsaid(GameLog.IMPORTED);
        return new Effect.Append(
                head.revision(),
                draft.importer().command(),
                number,
                0,
                List.of(entry),
                1,
                false,
                List.of(),
                scored.scores());
    }
}
