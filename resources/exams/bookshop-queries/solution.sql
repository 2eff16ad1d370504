-- q1
SELECT title FROM book WHERE year >= 2000 AND price < 20;

-- q2
SELECT title, year FROM book ORDER BY year DESC, title;

-- q3
SELECT author.name, COUNT(book.id)
FROM author LEFT JOIN book ON book.author_id = author.id
GROUP BY author.id, author.name;
