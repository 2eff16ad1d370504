prices = []
while line := input("Price: "):
    try:
        prices.append(float(line))
    except ValueError:
        print(f"Not a price: {line}")

if prices:
    print(f"Items: {len(prices)}")
    print(f"Total: {sum(prices):.2f}")
    print(f"Dearest: {max(prices):.2f}")
else:
    print("Nothing was bought.")
