package dev.arbitro.core.store;

import dev.arbitro.core.Effect;
import dev.arbitro.core.log.Entries;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.log.LogHead;
import dev.arbitro.core.log.LoggedGame;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.Period;
import dev.arbitro.core.log.Reach;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The games of one place, kept for as long as a run of {@code batch}. It is for one thread. */
public final class MemoryGameLog implements GameLog {
    private final Map<Integer, LoggedGame> open = new TreeMap<>();

    /** In the order in which they last changed. */
    private final List<LoggedGame> closed = new ArrayList<>();

    private final Map<Integer, LoggedGame> byNumber = new HashMap<>();
    private final Map<Integer, List<FinalScore>> scores = new TreeMap<>();
    private final Map<String, String> names = new HashMap<>();
    private final Map<String, Integer> lastUsed = new HashMap<>();
    private LogHead head = LogHead.EMPTY;

    public void apply(Effect.LogChange change) {
        int lastGame = head.lastGame();
        if (change instanceof Effect.Append append) {
            append(append);
            lastGame = Math.max(lastGame, append.game());
        } else if (change instanceof Effect.MergePlayers merge) {
            scores.replaceAll((game, own) -> own.stream()
                    .map(score -> score.player().id().equals(merge.fromId()) ? score.of(merge.into()) : score)
                    .toList());
            indexNames();
        } else if (change instanceof Effect.RemoveGame remove) {
            remove(remove.game());
        } else {
            Stream.of(open, byNumber, scores, names, lastUsed).forEach(Map::clear);
            closed.clear();
        }
        head = new LogHead(head.revision() + 1, lastGame, byNumber.size(), 0, 0, 0);
    }

    private void append(Effect.Append append) {
        List<LogEntry> entries = new ArrayList<>();
        remove(append.game())
                .ifPresent(before -> entries.addAll(before.entries().all()));
        entries.addAll(append.entries());
        LoggedGame game = new LoggedGame(
                append.game(), append.kind(), "", append.isOpen(), append.revision() + 1, Entries.of(entries));
        byNumber.put(game.number(), game);
        if (game.isOpen()) {
            open.put(game.number(), game);
        } else {
            closed.add(game);
        }
        if (!append.scores().isEmpty()) {
            scores.put(game.number(), append.scores());
            append.scores().forEach(this::indexName);
        }
        lastUsed.put(game.kind() + " " + append.entries().get(0).user(), game.number());
    }

    private Optional<LoggedGame> remove(int number) {
        LoggedGame game = byNumber.remove(number);
        if (game != null && open.remove(number) == null) {
            closed.removeIf(other -> other.number() == number);
        }
        if (scores.remove(number) != null) {
            indexNames();
        }
        return Optional.ofNullable(game);
    }

    private void indexNames() {
        names.clear();
        scores.values().forEach(own -> own.forEach(this::indexName));
    }

    private void indexName(FinalScore score) {
        names.putIfAbsent(score.player().id(), score.player().name());
    }

    @Override
    public LogHead head() {
        return head;
    }

    /** No line of a file is delivered twice, or edited. */
    @Override
    public boolean hasApplied(String source) {
        return false;
    }

    @Override
    public Optional<LoggedGame> withEntryFromSource(String source) {
        return Optional.empty();
    }

    @Override
    public Optional<LoggedGame> withEntryFromMessage(long message) {
        return Optional.empty();
    }

    @Override
    public Optional<LoggedGame> game(int number) {
        return Optional.ofNullable(byNumber.get(number));
    }

    @Override
    public List<LoggedGame> open(String kind) {
        return open.values().stream().filter(game -> game.kind().equals(kind)).toList();
    }

    @Override
    public List<LoggedGame> closed(String kind, int limit) {
        return IntStream.rangeClosed(1, closed.size())
                .mapToObj(back -> closed.get(closed.size() - back))
                .filter(game -> game.kind().equals(kind))
                .limit(limit)
                .toList();
    }

    @Override
    public Optional<LoggedGame> lastUsedBy(String kind, String user) {
        return Optional.ofNullable(lastUsed.get(kind + " " + user)).flatMap(this::game);
    }

    @Override
    public Set<Integer> openedByOthers(String user) {
        return byNumber.values().stream()
                .filter(game -> !game.entries().opening().user().equals(user))
                .map(LoggedGame::number)
                .collect(Collectors.toSet());
    }

    @Override
    public List<Participant> players() {
        return names.entrySet().stream()
                .map(name -> new Participant(name.getKey(), name.getValue()))
                .toList();
    }

    @Override
    public Optional<String> nameOf(String playerId) {
        return Optional.ofNullable(names.get(playerId));
    }

    @Override
    public void forEachScore(String league, Period period, Reach reach, Consumer<FinalScore> action) {
        scores.values().stream()
                .flatMap(List::stream)
                .filter(score -> score.league().equals(league) && period.contains(score.day()))
                .sorted(Comparator.comparing(FinalScore::day))
                .forEach(action);
    }
}
