package dev.arbitro.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Statements on one connection. Values only ever travel as parameters, and an empty optional is a null text. */
final class Sql {

    private final Connection connection;

    Sql(Connection connection) {
        this.connection = connection;
    }

    @FunctionalInterface
    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** One statement, with the values of each time that it is to run. */
    static final class Batch {
        private final String statement;
        private final List<Object[]> rows = new ArrayList<>();

        Batch(String statement) {
            this.statement = statement;
        }

        void add(Object... values) {
            rows.add(values);
        }
    }

    /** Runs them in order, and empties them. */
    void run(Batch... batches) throws SQLException {
        for (Batch batch : batches) {
            if (!batch.rows.isEmpty()) {
                try (PreparedStatement prepared = connection.prepareStatement(batch.statement)) {
                    for (Object[] values : batch.rows) {
                        bind(prepared, values);
                        prepared.addBatch();
                    }
                    prepared.executeBatch();
                }
                batch.rows.clear();
            }
        }
    }

    /** Returns the number of rows changed. */
    int update(String statement, Object... values) throws SQLException {
        try (PreparedStatement prepared = connection.prepareStatement(statement)) {
            bind(prepared, values);
            return prepared.executeUpdate();
        }
    }

    <T> List<T> query(String statement, Row<T> reader, Object... values) throws SQLException {
        try (PreparedStatement prepared = connection.prepareStatement(statement)) {
            bind(prepared, values);
            List<T> rows = new ArrayList<>();
            try (ResultSet row = prepared.executeQuery()) {
                while (row.next()) {
                    rows.add(reader.read(row));
                }
            }
            return rows;
        }
    }

    <T> Optional<T> find(String statement, Row<T> reader, Object... values) throws SQLException {
        return query(statement, reader, values).stream().findFirst();
    }

    /** Moves SQLite's write-ahead log into the database, and empties it. */
    List<Integer> checkpoint() throws SQLException {
        return query("PRAGMA wal_checkpoint(TRUNCATE)", row -> row.getInt(1));
    }

    <T> T inTransaction(Work<T> work) throws SQLException {
        connection.setAutoCommit(false);
        try {
            T result = work.with(this);
            connection.commit();
            connection.setAutoCommit(true);
            return result;
        } catch (SQLException | RuntimeException failure) {
            abandonTransaction(failure);
            throw failure;
        }
    }

    /** On a broken connection or a full disk this fails too, which must not hide the first failure. */
    private void abandonTransaction(Exception failure) {
        try {
            try {
                connection.rollback();
            } finally {
                connection.setAutoCommit(true);
            }
        } catch (SQLException e) {
            failure.addSuppressed(e);
        }
    }

    private static void bind(PreparedStatement prepared, Object[] values) throws SQLException {
        for (int index = 0; index < values.length; index++) {
            if (values[index] instanceof Optional<?> text) {
                prepared.setString(index + 1, (String) text.orElse(null));
            } else {
                prepared.setObject(
                        index + 1, values[index] instanceof Instant time ? time.toEpochMilli() : values[index]);
            }
        }
    }

    @FunctionalInterface
    interface Work<T> {
        T with(Sql sql) throws SQLException;
    }
}
