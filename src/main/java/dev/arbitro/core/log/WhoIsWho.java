package dev.arbitro.core.log;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Who is who in a chat. Games keep the ids that they were entered with, and links say which of those are one player. So
 * a merge covers every game, whenever it is entered or mended, and can be taken back.
 */
public final class WhoIsWho {

    public static final WhoIsWho NONE = new WhoIsWho(List.of(), List.of());

    /** A name or an account that stands for another's id. One that stands for its own fixes that name's spelling. */
    public record Link(Participant from, String to) {

        public static Link fixing(Participant player) {
            return new Link(player, player.id());
        }
    }

    private final List<Participant> stored;
    private final List<Link> links;
    private final Map<String, Participant> spellings = new LinkedHashMap<>();
    private final Map<String, String> targets = new HashMap<>();
    private final Set<String> respelled = new HashSet<>();
    private final Map<String, Participant> players = new LinkedHashMap<>();
    private final Map<String, List<Participant>> identities = new HashMap<>();
    private final Map<String, List<Participant>> namesakes = new HashMap<>();

    /** @param stored each id that the open and finished games have, the earliest first */
    public WhoIsWho(List<Participant> stored, List<Link> links) {
        this.stored = stored;
        this.links = links;
        for (Participant player : stored) {
            String id = Participant.idOf(player.id());
            spellings.putIfAbsent(id, new Participant(id, player.name()));
        }
        for (Link link : links) {
            Participant from = link.from();
            spellings.merge(from.id(), from, (played, linked) -> from.isAccount() ? played : linked);
            if (link.to().equals(from.id())) {
                respelled.add(from.id());
            } else {
                targets.put(from.id(), link.to());
            }
        }
        // A spelling that no game and no alias has is nobody's.
        Set<String> used = new HashSet<>(targets.keySet());
        used.addAll(targets.values());
        stored.forEach(player -> used.add(Participant.idOf(player.id())));
        spellings.keySet().retainAll(used);
        spellings
                .values()
                .forEach(one -> identities
                        .computeIfAbsent(rootOf(one.id()), id -> new ArrayList<>())
                        .add(one));
        nameEachPlayer();
    }

    /** Accounts may share a name with anyone, and then get a number after it. */
    private void nameEachPlayer() {
        Set<String> taken = new HashSet<>(spellings.keySet());
        for (Participant one : spellings.values()) {
            if (!targets.containsKey(one.id())) {
                Participant player = one.isAccount() ? one.distinctFrom(taken) : one;
                taken.add(Participant.idOf(player.name()));
                players.put(player.id(), player);
                namesakes
                        .computeIfAbsent(Participant.idOf(one.name()), name -> new ArrayList<>())
                        .add(player);
            }
        }
    }

    /** The bound ends a circle, which joining two chats' links could make. */
    private String rootOf(String storedId) {
        String id = Participant.idOf(storedId);
        for (int steps = 0; steps < targets.size() && targets.containsKey(id); steps++) {
            id = targets.getOrDefault(id, id);
        }
        return id;
    }

    /** Each has a name that no other has. */
    public List<Participant> all() {
        return List.copyOf(players.values());
    }

    public Optional<Participant> withId(String id) {
        return Optional.ofNullable(players.get(rootOf(id)));
    }

    /** By a name, an alias or a mention. */
    public Optional<Participant> called(String typed) {
        String id = Participant.idOf(typed);
        return withId(id)
                .or(() -> players.values().stream()
                        .filter(player -> Participant.idOf(player.name()).equals(id))
                        .findAny());
    }

    /**
     * A stored entry with the names that links have since given its players. Their ids stay, so that a merge can be
     * taken back.
     */
    String renamedIn(String entry) {
        return links.isEmpty()
                ? entry
                : Fields.withPlayers(
                        entry,
                        player -> isRenamed(player)
                                ? new Participant(player.id(), of(player).name())
                                : player);
    }

    private boolean isRenamed(Participant player) {
        return isAlias(player.id()) || (!player.isAccount() && respelled.contains(player.id()));
    }

    /** The player whom a game's participant counts for. */
    public Participant of(Participant participant) {
        return withId(participant.id()).orElse(participant);
    }

    public boolean areOne(Participant one, Participant other) {
        return rootOf(one.id()).equals(rootOf(other.id()));
    }

    /** Whether typing the name can mean nobody else. */
    public boolean hasOwnName(Participant player) {
        return !player.isAccount() || List.of(player).equals(namesakes.get(Participant.idOf(player.name())));
    }

    /** All the names and accounts that are this player, their own among them. */
    public List<Participant> identitiesOf(Participant player) {
        return identities.getOrDefault(rootOf(player.id()), List.of());
    }

    /** Whether this very name or account stands for another. */
    public boolean isAlias(String id) {
        return targets.containsKey(id);
    }

    /** The ids under which games have this player. */
    public List<String> storedIdsOf(Participant player) {
        return stored.stream()
                .filter(one -> areOne(one, player))
                .map(Participant::id)
                .toList();
    }

    public int linkCount() {
        return links.size();
    }

    /** As they would be with these links, each in place of any that its name had. */
    public WhoIsWho with(List<Link> changed) {
        return new WhoIsWho(
                stored,
                Stream.concat(
                                links.stream()
                                        .filter(old -> changed.stream()
                                                .noneMatch(link -> link.from()
                                                        .id()
                                                        .equals(old.from().id()))),
                                changed.stream())
                        .toList());
    }
}
