package dev.arbitro.game.imports.sheet;

import static dev.arbitro.game.imports.sheet.SheetWords.refused;

import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.WhoIsWho;
import dev.arbitro.core.text.PlayerText;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A file's names as the chat's players. Rows with the same id or the same nickname are one, under the newest nickname. */
final class FilePlayers {
    private static final int MAX_NAMES = 5000;
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Cc}]+");

    /** The export puts an apostrophe before whatever could begin a formula. */
    private static final Pattern ESCAPE = Pattern.compile("(^|[,;])'(?=[ \"]*[=+@-])");

    private record Nickname(String name, Instant since) {}

    private final Request request;
    private final WhoIsWho chat;
    private final Map<String, Participant> byCell = new HashMap<>();
    private final Map<String, Participant> byId = new HashMap<>();
    private final Map<String, String> joined = new HashMap<>();
    private final Map<String, Nickname> newest = new HashMap<>();

    FilePlayers(Request request) {
        this.request = request;
        this.chat = request.players();
    }

    /** Of two nicknames that are as new, the first that is noted holds. */
    void note(String id, String name, Instant since) {
        requireRoom(joined.size() + newest.size());
        String root = rootOf(Participant.idOf(name));
        String other = id.isEmpty() ? root : rootOf("\n" + id);
        if (!other.equals(root)) {
            joined.put(other, root);
            Optional.ofNullable(newest.remove(other)).ifPresent(nickname -> rename(root, nickname));
        }
        rename(root, new Nickname(name, since));
    }

    private void rename(String root, Nickname nickname) {
        newest.merge(root, nickname, (old, next) -> next.since().isAfter(old.since()) ? next : old);
    }

    private String rootOf(String key) {
        String root = key;
        while (joined.containsKey(root)) {
            root = joined.get(root);
        }
        if (!root.equals(key)) {
            joined.put(key, root);
        }
        return root;
    }

    Participant called(String cell) {
        requireRoom(byCell.size());
        return byCell.computeIfAbsent(cell, this::find);
    }

    private Participant find(String cell) {
        Nickname nickname = newest.get(rootOf(Participant.idOf(cell)));
        String spaced =
                SPACES.matcher(nickname == null ? cell : nickname.name()).replaceAll(" ");
        String name = ESCAPE.matcher(spaced)
                .replaceAll("$1")
                .replace('`', '\'')
                .replace('’', '\'')
                .codePoints()
                .mapToObj(Character::toString)
                .filter(PlayerText::isSafe)
                .collect(Collectors.joining())
                .strip();
        if (name.isEmpty() || name.length() > 2 * Participant.MAX_NAME_LENGTH) {
            throw refused(ScoreError.BAD_PLAYER, "cell.name", PlayerText.typed(cell));
        }
        Participant player = chat.called(name).orElseGet(() -> Participant.of(name, request.displayName(name)));
        return byId.computeIfAbsent(player.id(), unused -> player);
    }

    private static void requireRoom(int names) {
        if (names > MAX_NAMES) {
            throw refused(ScoreError.LIMIT_REACHED, "file.names", MAX_NAMES);
        }
    }
}
