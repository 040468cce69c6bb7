// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (ids: int64, rank 2, table: float32, rank 2, weights: float32, rank 2)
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

// Check 1, forward (ids: int64, rank 2, table: float32, rank 2, weights: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_57abf5060a297eb3ab406463(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a2,
    __global const long* restrict a1,
    int n11,
    long n14,
    long n17,
    __global const float* restrict a3,
    __global float* restrict a0,
    int n22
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
        long v15 = v13 * n14 + (long)v7;
        int v16 = v13 >= 0L;
        int v18 = v13 < n17;
        int v19 = v16 & v18;
        float v20 = v19 ? a2[v15] : (float)0;
        float v21 = a3[v12];
        acc8 = v20 * v21 + acc8;
    }
    int v23 = v5 * n22 + v7;
    a0[v23] = acc8;
}

// Check 1, backward (ids: int64, rank 2, table: float32, rank 2, weights: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_c41fc1ad3eadfb59e05e08fc(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a2,
    int n11,
    int n15,
    __global const long* restrict a1,
    int n16,
    __global const float* restrict a3,
    __global float* restrict a0,
    int n23
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = i9 * n11 + v7;
        float v13 = a2[v12];
        for (int i14 = 0; i14 < n15; i14 += 1) {
            int v17 = i9 * n16 + i14;
            long v18 = a1[v17];
            int v19 = v18 == (long)v5;
            float v20 = a3[v17];
            float v21 = v13 * v20;
            float v22 = v19 ? v21 : 0.0f;
            acc8 = acc8 + v22;
        }
    }
    int v24 = v5 * n23 + v7;
    a0[v24] = acc8;
}

// Check 1, backward (ids: int64, rank 2, table: float32, rank 2, weights: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_cb3d499a3ea36537515c533b(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a2,
    int n9,
    long n13,
    int n17,
    __global const float* restrict a1,
    int n18,
    __global const float* restrict a3,
    long n21,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    int v10 = v5 * n9 + v7;
    long v11 = a2[v10];
    int v12 = v11 >= 0L;
    int v14 = v11 < n13;
    int v15 = v12 & v14;
    for (int i16 = 0; i16 < n17; i16 += 1) {
        int v19 = v5 * n18 + i16;
        float v20 = a1[v19];
        long v22 = v11 * n21 + (long)i16;
        float v23 = v15 ? a3[v22] : (float)0;
        acc8 = v20 * v23 + acc8;
    }
    a0[v10] = acc8;
}

// Check 2, forward (ids: int64, rank 2, table: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_509c829facdd57ceee73ae9a(
    int n1,
    int n6,
    __global const long* restrict a1,
    int n7,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long acc4 = 0L;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i3 * n7 + i5;
        long v9 = a1[v8];
        int v10 = v9 != 1L;
        int v11 = v10 ? 1 : 0;
        acc4 = acc4 + (long)v11;
    }
    a0[i3] = acc4;
}

// Check 2, forward (ids: int64, rank 2, table: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_b813347ff16ba7832d083bfb(
    int n1,
    __global const long* restrict a0,
    __global long* restrict faults,
    long n7,
    long n11
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a0[i3];
    int v5 = v4 == 1L;
    int v6 = v4 >= 0L;
    int v8 = v4 < n7;
    int v9 = v6 & v8;
    int v10 = v5 | v9;
    if (!v10) { faults[0] = n11; faults[1] = v4; }
}

// Check 2, forward (ids: int64, rank 2, table: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_d7242ee25fce5c52b960b199(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const long* restrict a1,
    int n11,
    __global const float* restrict a2,
    long n15,
    long n18,
    __global const long* restrict a3,
    __global float* restrict a0,
    int n27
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
        int v14 = v13 != 1L;
        long v16 = v13 * n15 + (long)v7;
        int v17 = v13 >= 0L;
        int v19 = v13 < n18;
        int v20 = v17 & v19;
        float v21 = v20 ? a2[v16] : (float)0;
        float v22 = v14 ? v21 : 0.0f;
        acc8 = acc8 + v22;
    }
    long v23 = a3[v5];
    long v24 = max(v23, 1L);
    float v25 = (float)v24;
    float v26 = acc8 / v25;
    int v28 = v5 * n27 + v7;
    a0[v28] = v26;
}

// Check 2, backward (ids: int64, rank 2, table: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_8fd461cd6ba13c46526532eb(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a2,
    int n11,
    __global const long* restrict a3,
    int n19,
    __global const long* restrict a1,
    int n20,
    __global float* restrict a0,
    int n27
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = i9 * n11 + v7;
        float v13 = a2[v12];
        long v14 = a3[i9];
        long v15 = max(v14, 1L);
        float v16 = (float)v15;
        float v17 = v13 / v16;
        for (int i18 = 0; i18 < n19; i18 += 1) {
            int v21 = i9 * n20 + i18;
            long v22 = a1[v21];
            int v23 = v22 == (long)v5;
            int v24 = v22 != 1L;
            float v25 = v24 ? v17 : 0.0f;
            float v26 = v23 ? v25 : 0.0f;
            acc8 = acc8 + v26;
        }
    }
    int v28 = v5 * n27 + v7;
    a0[v28] = acc8;
}

// Check 3, forward (ids: int64, rank 2, table: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_20fcfd783e8477acb70008f2(
    int n1,
    int n4,
    int n6,
    int n12,
    __global const long* restrict a2,
    int n13,
    __global const float* restrict a3,
    long n17,
    long n20,
    __global const long* restrict a4,
    __global uchar* restrict a0,
    int n30,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = ((float)-INFINITY);
    int acc9 = 0;
    float acc10 = ((float)-INFINITY);
    for (int i11 = 0; i11 < n12; i11 += 1) {
        int v14 = v5 * n13 + i11;
        long v15 = a2[v14];
        int v16 = v15 != 1L;
        long v18 = v15 * n17 + (long)v7;
        int v19 = v15 >= 0L;
        int v21 = v15 < n20;
        int v22 = v19 & v21;
        float v23 = v22 ? a3[v18] : (float)0;
        float v24 = v16 ? v23 : ((float)-INFINITY);
        int v25 = (!(acc8 >= v24)) & (acc8 == acc8);
        acc8 = v25 ? v24 : acc8;
        acc9 = v25 ? i11 : acc9;
        acc10 = ((acc10 > v24) | (acc10 != acc10)) ? acc10 : v24;
    }
    long v26 = a4[v5];
    int v27 = v26 == 0L;
    float v28 = v27 ? 0.0f : acc10;
    uchar v29 = (uchar)acc9;
    int v31 = v5 * n30 + v7;
    a0[v31] = v29;
    a1[v31] = v28;
}

// Check 3, forward (ids: int64, rank 2, table: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_935aa1cbec125095b09a9084(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a2,
    int n8,
    __global const uchar* restrict a1,
    int n9,
    int n13,
    __global long* restrict faults,
    __global const long* restrict a0,
    long n22,
    long n26
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v10 = v5 * n9 + v7;
    int v11 = (int)(a1[v10]);
    int v12 = v5 * n8 + v11;
    int v14 = v11 < n13;
    long v15 = v14 ? a2[v12] : (long)0;
    long v16 = a0[v5];
    int v17 = v16 != 0L;
    int v18 = v15 != 1L;
    int v19 = v17 & v18;
    int v20 = !v19;
    int v21 = v15 >= 0L;
    int v23 = v15 < n22;
    int v24 = v21 & v23;
    int v25 = v20 | v24;
    if (!v25) { faults[0] = n26; faults[1] = v15; }
}

// Check 3, backward (ids: int64, rank 2, table: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_3b48850996a3b66ac12f8d6b(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const long* restrict a2,
    int n11,
    __global const uchar* restrict a1,
    int n12,
    int n16,
    __global const long* restrict a3,
    __global const float* restrict a4,
    __global float* restrict a0,
    int n27
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v13 = i9 * n12 + v7;
        int v14 = (int)(a1[v13]);
        int v15 = i9 * n11 + v14;
        int v17 = v14 < n16;
        long v18 = v17 ? a2[v15] : (long)0;
        int v19 = v18 == (long)v5;
        long v20 = a3[i9];
        int v21 = v20 != 0L;
        int v22 = v18 != 1L;
        int v23 = v21 & v22;
        float v24 = a4[v13];
        float v25 = v23 ? v24 : 0.0f;
        float v26 = v19 ? v25 : 0.0f;
        acc8 = acc8 + v26;
    }
    int v28 = v5 * n27 + v7;
    a0[v28] = acc8;
}
