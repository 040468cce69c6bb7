// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (offsets: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_901f01080b4bd499bf6903b4(
    int n5,
    __global const long* restrict a0,
    int n7,
    long n11,
    __global long* restrict faults,
    long n19
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    int acc3 = 0;
    for (int i4 = 0; i4 < n5; i4 += 1) {
        long v6 = a0[i4];
        int v8 = i4 < n7;
        int v9 = i4 + 1;
        long v10 = v8 ? a0[v9] : (long)0;
        long v12 = v8 ? v10 : n11;
        int v13 = v6 > v12;
        int v14 = i4 == 0;
        int v15 = v6 != 0L;
        int v16 = v14 & v15;
        int v17 = v13 | v16;
        acc3 = acc3 | v17;
    }
    int v18 = !acc3;
    if (!v18) { faults[0] = n19; faults[1] = 0L; }
}

// Check 1, forward (offsets: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_e46bdec906d9fe7a537de283(
    int n1,
    int n6,
    __global const long* restrict a1,
    long n9,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long acc4 = 0L;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        long v7 = a1[i5];
        long v8 = max(v7, 0L);
        int v10 = (int)(min(v8, n9));
        int v11 = i3 - v10;
        int v12 = v11 == 0;
        int v13 = v12 ? 1 : 0;
        acc4 = acc4 + (long)v13;
    }
    a0[i3] = acc4;
}

// Check 1, forward (offsets: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_669b404172ee0bdd998ca3f9(
    int n6,
    int n8,
    __global const long* restrict a1,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    long acc3 = 0L;
    for (int i5 = 0; i5 < n6; i5 += 64) {
        long acc7 = 0L;
        for (int step = i5; step < min(i5 + 64, n8); step += 1) {
            const int i10 = step;
            long v11 = a1[i10];
            acc7 = acc7 + v11;
            long acc12 = acc3;
            acc12 = acc12 + acc7;
            a0[i10] = acc12;
        }
        acc3 = acc3 + acc7;
    }
}

// Check 1, forward (offsets: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_763675b2088e962186d382c2(
    int n1,
    __global const long* restrict a1,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a1[i3];
    long v5 = v4 + (-1L);
    a0[i3] = v5;
}
