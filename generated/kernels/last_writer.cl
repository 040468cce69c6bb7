// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (sorted: int64, rank 1, order: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_aaeb6e3bc024f86cfd198f32(
    int n1,
    __global const long* restrict a0,
    __global long* restrict faults,
    long n6,
    long n9
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a0[i3];
    int v5 = v4 >= 0L;
    int v7 = v4 < n6;
    int v8 = v5 & v7;
    if (!v8) { faults[0] = n9; faults[1] = v4; }
}

// Check 1, forward (sorted: int64, rank 1, order: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_565ded46a861a7a4221d1751(
    int n1,
    int n6,
    __global const long* restrict a1,
    int n9,
    long n13,
    __global const long* restrict a2,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long acc4 = 0L;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        long v7 = a1[i5];
        int v8 = v7 == (long)i3;
        int v10 = i5 < n9;
        int v11 = i5 + 1;
        long v12 = v10 ? a1[v11] : (long)0;
        long v14 = v10 ? v12 : n13;
        int v15 = v14 == v7;
        long v16 = a2[i5];
        long v17 = v16 + 1L;
        long v18 = v15 ? 0L : v17;
        long v19 = v8 ? v18 : 0L;
        acc4 = acc4 + v19;
    }
    a0[i3] = acc4;
}
