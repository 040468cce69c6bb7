// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_ce2b5a70ca47cc520fc892d7(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a2,
    int n8,
    float n14,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a2[v9];
    int v11 = v10 == v10;
    float v12 = v11 ? v10 : ((float)INFINITY);
    float v13 = (float)v7;
    float v15 = v11 ? 0.0f : n14;
    float v16 = v13 + v15;
    a0[v9] = v12;
    a1[v9] = v16;
}

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_bdf4f2ea6ee4d744cc747999(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n9,
    __global const float* restrict a2,
    int n14,
    int n15,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    int v10 = v5 * n9 + v7;
    float v11 = a1[v10];
    float v12 = a2[v10];
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v16 = v5 * n15 + i13;
        float v17 = a1[v16];
        int v18 = v17 > v11;
        int v19 = v17 == v11;
        float v20 = a2[v16];
        int v21 = v20 < v12;
        int v22 = v19 & v21;
        int v23 = v18 | v22;
        float v24 = v23 ? 1.0f : 0.0f;
        acc8 = acc8 + v24;
    }
    long v25 = convert_long_sat(acc8);
    a0[v10] = v25;
}

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_415dbd5af4b2c17c3e5b9511(
    int n1,
    __global const long* restrict a0,
    __global long* restrict faults,
    long n5,
    long n9
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a0[i3];
    int v6 = v4 >= n5;
    int v7 = v4 >= 0L;
    int v8 = v6 | v7;
    if (!v8) { faults[0] = n9; faults[1] = v4; }
}

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_4c8369e9b7d29db3ff6fc4b6(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const long* restrict a2,
    int n11,
    long n15,
    __global const float* restrict a3,
    long n19,
    long n22,
    __global long* restrict a0,
    int n26,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long acc8 = 0L;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = v5 * n11 + i9;
        long v13 = a2[v12];
        int v14 = v13 == (long)v7;
        int v16 = v13 < n15;
        int v17 = v16 ? i9 : 0;
        int v18 = v14 ? v17 : 0;
        acc8 = acc8 + (long)v18;
    }
    long v20 = (long)v5 * n19 + acc8;
    int v21 = acc8 >= 0L;
    int v23 = acc8 < n22;
    int v24 = v21 & v23;
    float v25 = v24 ? a3[v20] : (float)0;
    int v27 = v5 * n26 + v7;
    a0[v27] = acc8;
    a1[v27] = v25;
}

// Check 1, forward (x: float32, rank 2)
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

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_bfdc9a41f1703a5e460ee19c(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const long* restrict a1,
    int n11,
    __global const float* restrict a2,
    __global float* restrict a0,
    int n17
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = v5 * n11 + i9;
        long v13 = a1[v12];
        int v14 = v13 == (long)v7;
        float v15 = a2[v12];
        float v16 = v14 ? v15 : 0.0f;
        acc8 = acc8 + v16;
    }
    int v18 = v5 * n17 + v7;
    a0[v18] = acc8;
}

// Check 2, forward (x: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_48d156d3dc78921b84629d02(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a1,
    int n9,
    int n14,
    int n15,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    int v10 = v5 * n9 + v7;
    long v11 = a1[v10];
    float v12 = (float)v7;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v16 = v5 * n15 + i13;
        long v17 = a1[v16];
        int v18 = v17 < v11;
        int v19 = v17 == v11;
        float v20 = (float)i13;
        int v21 = v20 < v12;
        int v22 = v19 & v21;
        int v23 = v18 | v22;
        float v24 = v23 ? 1.0f : 0.0f;
        acc8 = acc8 + v24;
    }
    long v25 = convert_long_sat(acc8);
    a0[v10] = v25;
}

// Check 2, forward (x: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_77801821885b25b7348b6bd8(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const long* restrict a2,
    int n11,
    long n15,
    __global const long* restrict a3,
    long n19,
    long n22,
    __global long* restrict a0,
    int n26,
    __global long* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long acc8 = 0L;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = v5 * n11 + i9;
        long v13 = a2[v12];
        int v14 = v13 == (long)v7;
        int v16 = v13 < n15;
        int v17 = v16 ? i9 : 0;
        int v18 = v14 ? v17 : 0;
        acc8 = acc8 + (long)v18;
    }
    long v20 = (long)v5 * n19 + acc8;
    int v21 = acc8 >= 0L;
    int v23 = acc8 < n22;
    int v24 = v21 & v23;
    long v25 = v24 ? a3[v20] : (long)0;
    int v27 = v5 * n26 + v7;
    a0[v27] = acc8;
    a1[v27] = v25;
}
