package dev.arbitro.game.mahjong.table.reading.group;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Players of whom the same is said: {@code Anna and Bruno}, {@code only Carla}, {@code everyone but Dario}.
 *
 * @param start where it begins in its sentence
 * @param roles where the word of each role stands
 */
record Party(int start, Scope scope, List<Named> members, List<Named> excepted, Map<Role, Integer> roles) {

    enum Scope {
        NAMED,
        ONLY,
        EVERYONE,
        OTHERS,
        NOBODY
    }

    enum Role {
        RIICHI,
        TENPAI,
        NOTEN,
        NAGASHI,
        LIABLE
    }

    boolean is(Role role) {
        return roles.containsKey(role);
    }

    /** Those who are said by name to have its roles. In {@code nobody but Carla}, she is. */
    List<Named> having() {
        return scope == Scope.NOBODY ? excepted : members;
    }

    List<Named> lacking() {
        return scope == Scope.NOBODY ? List.of() : excepted;
    }

    /** Whether those whom it does not name have its roles, if it says so. */
    Optional<Boolean> rest() {
        return scope == Scope.NAMED ? Optional.empty() : Optional.of(scope == Scope.EVERYONE || scope == Scope.OTHERS);
    }
}
